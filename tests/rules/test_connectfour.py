"""Connect Four's rules, and its AI against an exact solver."""

import shutil
from functools import cache
from random import Random

import pytest

from harness.ai.fours import free_cells, keeps, perfect_moves, reaches
from rules import GAMES, IllegalMove, InputError, choose_move, new_game
from rules.ai.judgement import Prospect, Verdict
from rules.review import review
from tests.support.games import after

GAME = GAMES["connectfour"]
needs_a_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")


def dropped(moves):
    return after("connectfour", " ".join(moves))


@cache
def quiet_position(seed, discs):
    """After random moves, of which none wins or lets the other side win at once."""

    def is_quiet(state):
        return not any(state.play(move).outcome for move in state.legal_moves())

    rng = Random(seed)
    state = start = new_game("connectfour")
    while 42 - free_cells(state) < discs:
        moves = rng.sample(state.legal_moves(), len(state.legal_moves()))
        state = next(filter(is_quiet, map(state.play, moves)), start)
    return state


@pytest.mark.parametrize(
    ("moves", "last", "winner", "reason"),
    [
        (
            "257771314744647214174561532615",
            "x..x..o/o..o..x/x..oo.o/xx.oxox/oooxoxo/oxxxoxx",
            1,
            "FOUR",
        ),
        (
            "274314756126673163665457233545451",
            "....oo./..xxox./x.oxoxo/oxooxxo/oxxoxox/xxoxoxo",
            0,
            "FOUR",
        ),
        (
            "547125662261271266215743771576315353334444",
            "oxooxox/xoxxxoo/oxoooxx/xooxxxo/oxxxooo/oxooxxx",
            None,
            "FULL",
        ),
    ],
)
def test_games_read_as_the_example_plug_in_of_0_2_0_wrote_them(moves, last, winner, reason):
    state = dropped(moves)
    assert (state.position(), new_game("connectfour", position=last)) == (last, state)
    assert (state.outcome.winner, state.outcome.reason.name) == (winner, reason)


@pytest.mark.parametrize("moves", ["1122334", "1212121", "12233434474", "76655454414"])
def test_four_win_in_each_direction(moves):
    assert dropped(moves[:-1]).outcome is None
    assert (dropped(moves).outcome.winner, len(dropped(moves).winning_cells())) == (0, 4)


def test_a_line_does_not_run_from_the_top_of_one_column_into_the_next():
    assert dropped("21717116171").outcome is None


@pytest.mark.parametrize(("move", "cause"), [("1", "column 1 is full"), ("8", "are 1 to 7")])
def test_a_disc_needs_a_column_with_room(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        dropped("111111").play(move)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("x....../.......", "gap"), ("......./xx.....", "take turns"), ("ooo...o/xxxx...", "stops")],
)
def test_an_impossible_position_is_refused(rows, cause):
    with pytest.raises(InputError, match=cause):
        new_game("connectfour", position="......./" * 4 + rows)


def test_a_position_is_the_same_as_its_mirror_image():
    assert GAME.canonical(dropped("123")) == GAME.canonical(dropped("765"))
    assert GAME.canonical(dropped("123")) != GAME.canonical(dropped("124"))


@cache
def minimax(state):
    if state.outcome:
        return 0 if state.outcome.winner is None else -1 - free_cells(state)
    return max(-minimax(state.play(move)) for move in state.legal_moves())


@needs_a_compiler
@pytest.mark.parametrize("seed", range(12))
def test_the_solver_agrees_with_plain_minimax(seed):
    state = quiet_position(seed, 32)
    value = minimax(state)
    assert reaches(state, value) and not reaches(state, value + 1)
    assert perfect_moves(state) == [
        move for move in state.legal_moves() if -minimax(state.play(move)) == value
    ]


@needs_a_compiler
@pytest.mark.parametrize("seed", range(20))
def test_late_in_a_game_the_expert_and_the_reviewer_agree_with_the_solver(seed):
    state = quiet_position(seed, 24 + seed % 8)
    result = reaches(state, 1) + reaches(state, 0) - 1
    assert GAME.weigh(state, 100_000) == Prospect.certain(result)
    spoilers = [
        move for move in state.legal_moves() if result >= 0 and not keeps(state, move, result)
    ]
    assert choose_move(state, "expert", Random(seed)) not in spoilers
    assert [move for move in state.legal_moves() if GAME.judge(state, move, 100_000)] == spoilers


@pytest.mark.parametrize("seed", range(3))
def test_the_expert_takes_the_quickest_win(seed):
    assert choose_move(dropped("3344"), "expert", Random(seed)) in ("2", "5")


def test_a_review_names_the_move_that_allowed_a_row_with_two_free_ends():
    [point] = [each for each in review(dropped(""), list("3344526")) if each.number == 4]
    assert point.verdict is Verdict.ALLOWED_LOSS
    assert point.better in ("2", "5")
