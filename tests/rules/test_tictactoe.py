from collections import Counter
from functools import cache
from random import Random

import pytest

from rules import GAMES, HumanLike, choose_move, new_game
from rules.ai.judgement import Prospect
from rules.tictactoe.ai import perfect_cells
from tests.support.games import after, score


@cache
def true_value(state):
    if state.outcome:
        return 0 if state.outcome.winner is None else -1
    return max(-true_value(state.play(move)) for move in state.legal_moves())


@pytest.mark.parametrize("first", [0, 1])
def test_the_top_rungs_never_give_away_a_win_or_a_draw_and_weighing_is_exact(first):
    level, rng = {new_game("tictactoe", first=first)}, Random(0)
    while level:
        for state in level:
            moves = {str(cell + 1) for cell in perfect_cells(state)}
            assert {choose_move(state, top, rng) for top in ("hard", 7, "expert")} <= moves
            assert GAMES["tictactoe"].weigh(state, 0) == Prospect.certain(true_value(state))
            assert {-true_value(state.play(move)) for move in moves} == {true_value(state)}
        level = {state.play(move) for state in level for move in state.legal_moves()}
        level = {state for state in level if not state.outcome}


def test_expert_sets_more_traps_than_hard():
    assert score("tictactoe", "expert", "medium", 200) > score("tictactoe", "hard", "medium", 200)


def test_cells_may_be_named_by_column_and_row():
    assert after("tictactoe", "a1 C1 b3") == after("tictactoe", "1 3 8")


def replies(moves, **chances):
    state, rng = after("tictactoe", moves), Random(0)
    return Counter(choose_move(state, HumanLike(**chances), rng) for _ in range(400))


def test_the_human_like_opponent_follows_its_habits_in_order():
    assert len(replies("")) == 9
    assert set(replies("5", corner_prob=1)) == set("1379")
    assert set(replies("5", corner_prob=0)) == set("2468")
    assert set(replies("1 4 2 5")) == {"3"}
    assert set(replies("1 4 2", defence_prob=1, offense_prob=0, random_prob=0)) == {"3"}
    assert set(replies("1 4 2", defence_prob=0, offense_prob=1, random_prob=0)) == {"5", "6"}
    assert len(replies("1 4 2", defence_prob=0, offense_prob=0, random_prob=1)) == 6
    assert set(replies("1 2")) == set("4759")


@pytest.mark.parametrize("chances", [{"corner_prob": 1.1}, {"defence_prob": 0.5}])
def test_bad_probabilities_are_refused(chances):
    with pytest.raises(ValueError, match=next(iter(chances))):
        HumanLike(**chances)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("xx./.../... o", "two or more"),
        ("x../.../... x", "cannot be to move"),
        ("xxx/ooo/... x", "already has three"),
        ("x../...", "3 rows"),
        ("x?./.../...", "only x o ."),
    ],
)
def test_impossible_positions_are_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("tictactoe", position=position)
