import pytest

from rules import GAMES
from tests.support.room import private


async def test_a_review_names_the_move_that_lost_and_the_win_that_was_missed(room):
    table = await room.start("tictactoe")
    await table.type_moves("1 4 2 5 9 6")
    review = private(await table.press(room.eve, "Review"))
    assert f"Move 5: ❌ {room.ada.mention} played **9**, and a forced win was missed" in review
    assert "Better was **3**" in review


@pytest.mark.parametrize("game", GAMES)
async def test_a_finished_game_has_a_review(room, game):
    table = await room.start(game)
    await table.tap_moves(3)
    await table.resign(room.ada)
    assert private(await table.press(room.bob, "Review")).startswith("Review of")
