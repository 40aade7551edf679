"""Learn from my mistakes."""

import pytest

from bot.games import Scene
from bot.games.registry import board_of
from harness.room import private
from tests.support.games import after
from tests.support.reviewing import Reader, counting_searches, resigned_after, wild_shots

LEARN = "Learn from my mistakes"
FLEETS = ["E5R3", "J1R2"], ["E5C3", "J1R2"]


async def learning(table, user):
    review = await Reader.of(table, user)
    return Reader(table.room, user, await review.press(LEARN), table.channel)


async def two_mistakes(room):
    """Bob answers the centre on an edge, where any corner draws, and later fails to block."""
    table = await room.start("tictactoe")
    await table.type_moves("5 2 8 1 3 4 7")
    return table


async def test_a_member_tries_again_until_they_find_a_move_as_good_as_the_best(room):
    sheet = await learning(await two_mistakes(room), room.bob)
    assert "⭕ You played **2** · **Blunder**\nFind a better move." in sheet.text
    await sheet.press("2")
    assert "✗ That is the move that you played." in sheet.text
    await sheet.press("4")
    assert "✗ There is a better move than **4**." in sheet.text
    with counting_searches() as searches:
        await sheet.press("9")
    assert "✅ Yes, **9** is about as good as **1**." in sheet.text
    assert (len(searches), sheet.labels) == (1, ["Review", "Next"])


async def test_the_solution_and_a_skip_lead_on_across_a_restart_and_count_what_is_left(room):
    table = await two_mistakes(room)
    skipping, asking = await learning(table, room.bob), await learning(table, room.bob)
    assert "move 2" in asking.text and "1 more after this one." in asking.text
    await room.restart()
    await asking.press("Solution")
    assert "Better: **1**\nYou played **2**. The move played loses" in asking.text
    await asking.press("Next")
    await skipping.press("Skip")
    assert skipping.text == asking.text
    assert "move 6" in asking.text and "This is the last one." in asking.text
    await asking.press("7")
    assert "✅ Yes, **7** is best." in asking.text
    assert "**Move 6** of 7" in private(await asking.press("Review"))


async def test_a_square_that_was_overlooked_shot_after_shot_is_set_only_once(room):
    sheet = await learning(await wild_shots(room), room.ada)
    solutions = []
    while True:
        await sheet.press("Solution")
        solutions.append(sheet.text.partition("Better: ")[2].split()[0])
        if "Next" not in sheet.labels:
            break
        await sheet.press("Next")
    assert "You played **A" in sheet.text and "The better square was far likelier" in sheet.text
    assert len(set(solutions)) == len(solutions) < 5


async def test_only_a_player_with_mistakes_is_offered_them(room):
    table = await room.start("tictactoe")
    await table.type_moves("1 5 2 9 3")
    offered = [LEARN in (await Reader.of(table, u)).labels for u in (room.ada, room.bob, room.eve)]
    assert offered == [False, True, False]


async def test_a_position_of_ones_rated_game_is_passed_over_and_cannot_be_tried(room):
    table = await two_mistakes(room)
    opened_before = await learning(table, room.bob)
    review = await Reader.of(table, room.bob)
    await (await room.start("tictactoe")).type_moves("5")
    for label in ("9", "Solution"):
        assert "can't help with this position" in private(await opened_before.press(label))
    assert "move 6" in private(await review.press(LEARN))


@pytest.mark.parametrize(
    ("game", "start", "moves", "answer"),
    [
        ("morris", after("morris", "a7 b6 d7 d6"), "d2 f6xa7", "g7xd6"),
        ("battleship", after("battleship", "E5 E5", fleets=FLEETS), "A1 E6", "E4"),
    ],
)
async def test_a_move_is_tried_with_the_games_own_controls(room, game, start, moves, answer):
    sheet = await learning(await resigned_after(room, start, moves.split()), room.ada)
    for label in board_of(game).way_to(start.view(0), Scene(0), answer):
        _menu, is_option, label = label.rpartition(" › ")
        await (sheet.pick if is_option else sheet.press)(label)
    assert "✅ Yes" in sheet.text
