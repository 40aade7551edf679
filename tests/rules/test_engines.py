"""The search has its own move generators. These tests hold them to the rules."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import new_game
from rules.ai.budget import UNLIMITED, Budget
from rules.ai.levels import Level
from rules.ai.search import MAX_DEPTH, ONGOING, PROVEN, WIN, Search
from rules.mancala import MancalaState
from rules.mancala import ai as mancala
from rules.martianchess import ai as martianchess
from rules.morris import ai as morris
from rules.morris.rings import BOARD, onward
from rules.morris.state import MOVE_LIMIT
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


def test_a_bonus_puts_neither_a_slower_win_nor_a_quicker_loss_first():
    state = new_game("morris", position="bb./.w./.../...b../.w./.../w.. b 0/0 40")
    engine = morris.engine_for(state)
    slower = {move: 50 for move in engine.moves() if "x" not in morris.write(state, move)}
    assert Search(engine, Budget(5000)).best(engine.moves(), slower, 3).score == WIN - 1

    state = new_game("martianchess", position="q..q/..../..../..../.p../..../..../.... 0 -/d")
    engine = martianchess.engine_for(state)
    moves = engine.moves()
    at_once = {move: 50 for move in moves if state.play(martianchess.write(state, move)).outcome}
    found = Search(engine, Budget(50_000)).best(moves, at_once, MAX_DEPTH)
    assert at_once
    assert found.score < -PROVEN
    assert found.move not in at_once


@pytest.mark.parametrize("variant", ["uu", "nine"])
def test_a_morris_position_is_worth_the_same_when_the_board_is_turned(variant):
    def turned(side):
        return side & ~BOARD | onward(onward(side & BOARD))

    for state, _ in list(random_game("morris", 3, variant=variant))[:-1]:
        engine = morris.engine_for(state)
        worth = engine.evaluate()
        engine.a, engine.b = turned(engine.a), turned(engine.b)
        assert engine.evaluate() == worth


def test_a_win_in_morris_is_claimed_only_if_it_comes_before_the_draw():
    def found(state, moves_left):
        engine = morris.engine_for(replace(state, moves_made=MOVE_LIMIT - moves_left))
        return Search(engine, Budget(6000)).best(engine.moves(), {}, MAX_DEPTH)

    endings = [list(random_game("morris", seed))[-6:-1] for seed in range(4)]
    wins = [(state, WIN - found(state, 100).score) for ending in endings for state, _ in ending]
    wins = [(state, plies) for state, plies in wins if plies == 3]
    assert wins
    for state, plies in wins:
        assert found(state, plies).score == WIN - plies
        assert found(state, plies - 1).score == 0
