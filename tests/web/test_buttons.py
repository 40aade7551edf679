"""Open board and More, on the boards in chat."""

import pytest

from harness.room import private
from rules import GAMES
from rules.registry import OUR_GAMES


@pytest.mark.parametrize("game", [game for game in OUR_GAMES if 2 in GAMES[game].seat_counts])
async def test_every_board_has_open_board_and_keeps_its_own_buttons(room, game):
    """The room checks each message against Discord's limits."""
    solo, table = await room.start(game, level="easy"), await room.start(game)
    assert {"Open board", "Hint", "Resign"} <= set(solo.labels)
    assert {"Picture", "More"} & set(table.labels)
    await table.until_both_have_moved()
    if "More" in table.labels:
        await room.ada.click((await table.press(room.ada, "More")).response, label="Offer draw")
    else:
        await table.press(room.ada, "Offer draw")
    assert {"Open board", "Accept draw", "Decline", "Resign"} <= set(table.labels)
    await table.press(room.bob, "Accept draw")
    assert {"Open board", "Rematch", "Review", "Replay"} <= set(table.labels)


async def test_what_is_behind_more_changes_the_board_and_does_not_become_it(room):
    table = await room.start("morris")
    board = (await table.stored()).place.message_id
    more = await table.press(room.ada, "More")
    await room.ada.click(more.response, label="Picture")
    assert private(more) == "Done."
    place = (await table.stored()).place
    assert place.pictured and place.message_id == board
