"""Open board and More, on the boards in chat."""

import pytest

from harness.room import private


@pytest.mark.parametrize(
    "game", ["tictactoe", "battleship", "mancala", "martianchess", "morris", "dots"]
)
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


@pytest.mark.parametrize("game", ["dots", "hunt", "martianchess"])
async def test_a_table_has_open_board_too(room, game):
    opened = await room.ada.slash(room.channel, game, players=4, first="me", **{"vs-ai": "easy"})
    assert {"Open board", "Resign"} <= set(room.table(opened).labels)
