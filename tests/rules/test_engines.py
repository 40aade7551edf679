"""The search has its own move generators. These tests hold them to the rules."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.ai.budget import UNLIMITED, Budget
from rules.ai.levels import Level
from rules.ai.search import MAX_DEPTH, ONGOING, PROVEN, WIN, Search
from rules.mancala import MancalaState
from rules.mancala import ai as mancala
from rules.martianchess import ai as martianchess
from rules.morris import ai as morris
from tests.support.games import after, random_game

VARIANTS = [
    ("mancala", mancala.SEARCHER, {}),
    ("mancala", mancala.SEARCHER, {"seeds": 6, "empty_capture": False}),
    ("martianchess", martianchess.SEARCHER, {}),
    ("martianchess", martianchess.SEARCHER, {"quiet_limit": 4}),
    ("morris", morris.SEARCHER, {}),
    ("morris", morris.SEARCHER, {"variant": "nine"}),
]


def packed(engine):
    return engine.a, engine.b, engine.c


def result_for(seat, outcome):
    return 0 if outcome.winner is None else 1 if outcome.winner == seat else -1


@pytest.mark.parametrize(("name", "searcher", "options"), VARIANTS)
@settings(max_examples=10)
@given(seed=st.integers(0, 2**32))
def test_an_engine_agrees_with_the_rules(name, searcher, options, seed):
    game = list(random_game(name, seed, **options))
    for state, played in game[:-1]:
        engine = searcher.engine(state)
        if engine.result() != ONGOING:  # It may see early that the result can no longer change.
            assert engine.result() == WIN * result_for(state.to_move, game[-1][0].outcome)
        moves = {searcher.write(state, move): move for move in engine.moves()}
        assert sorted(moves) == sorted(state.legal_moves())
        assert len(moves) == len(engine.moves())
        following = state.play(played)
        again = engine.make(moves[played])
        assert again == (following.to_move == state.to_move)
        assert all(0 <= number < 2**63 for number in packed(engine))
        if following.outcome:
            assert engine.result() == WIN * result_for(following.to_move, following.outcome)
        else:
            assert packed(engine) == packed(searcher.engine(following))


def minimax(state, seat):
    if state.outcome:
        return result_for(seat, state.outcome)
    values = [minimax(state.play(move), seat) for move in state.legal_moves()]
    return max(values) if state.to_move == seat else min(values)


@pytest.mark.parametrize("seed", range(25))
def test_the_search_solves_endgames_as_plain_minimax_does(seed):
    rng = Random(seed)
    holes = [0, 0, 0, 0, 0, 0, 21] * 2
    for side in (0, 7) * 3:
        holes[side + rng.randrange(6)] += 1
    state = MancalaState(tuple(holes))
    engine = mancala.engine_for(state)
    found = Search(engine, Budget(UNLIMITED)).best(engine.moves(), {}, MAX_DEPTH)
    value = minimax(state, state.to_move)
    assert found.exact
    assert (found.score > PROVEN) - (found.score < -PROVEN) == value
    assert minimax(state.play(str(found.move)), state.to_move) == value


@pytest.mark.parametrize(("name", "searcher", "options"), VARIANTS)
def test_following_exchanges_leaves_hard_the_nodes_to_look_at_every_move(name, searcher, options):
    states = [
        state for seed in range(3) for state, move in random_game(name, seed, **options) if move
    ]
    if name == "morris":
        states.append(after(name, "c3 a7 f6 d7", **options))  # Each mill here undoes the other.
    for state in states:
        engine, budget = searcher.engine(state), Budget(searcher.styles[Level.HARD].nodes)
        Search(engine, budget).best(engine.moves(), {}, 1)
        assert not budget.spent, state.position()
