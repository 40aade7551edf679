"""What the opponents know, and how they spend their effort."""

from random import Random

import pytest

from rules import choose_move, new_game
from rules.ai import budget
from rules.ai.table import LOWER, TO_THE_END, Table
from rules.morris import ai as morris
from rules.morris.engine import PIECE
from tests.support.games import DUELS, after


def test_in_morris_it_blocks_a_mill():
    assert choose_move(after("morris", "c3 a7 f6 d7"), "hard", Random(1)) == "g7"


def test_in_morris_a_double_mill_is_worth_much_more_than_a_mill_that_can_be_opened():
    double, single = (
        morris.engine_for(new_game("morris", position=f"bbb/{rest}/w.w/.../w.w b")).evaluate()
        for rest in ("b.b/.../......", "b../.../.....b")
    )
    assert double - single > PIECE // 2


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_in_martian_chess_it_ends_the_game_only_while_ahead(level):
    board = "q..q/..../..../..../.p../..../..../...."
    ahead, behind = (
        new_game("martianchess", position=f"{board} 0 {taken}") for taken in ("d/-", "-/d")
    )
    for rng in map(Random, range(4)):
        assert ahead.play(choose_move(ahead, level, rng)).outcome.winner == 0
        assert behind.play(choose_move(behind, level, rng)).outcome is None


@pytest.mark.parametrize("name", DUELS)
def test_games_vary_from_one_seed_to_the_next(name):
    def opening(seed):
        rng, state = Random(seed), new_game(name, rng=Random(0))
        for _ in range(5):
            state = state.play(choose_move(state, "hard", rng))
        return state

    assert len({opening(seed) for seed in range(6)}) > 2


@pytest.mark.parametrize("name", ["mancala", "morris", "martianchess", "dots"])
def test_a_search_stops_at_the_first_look_at_the_clock_after_its_deadline(name, monkeypatch):
    readings = iter([0.0, 0.1, 0.2, 1.0])
    monkeypatch.setattr(budget, "perf_counter", readings.__next__)
    state = new_game(name, **({"width": 4, "height": 4} if name == "dots" else {}))
    assert choose_move(state, "expert", Random(1), seconds=1) in state.legal_moves()
    assert next(readings, None) is None


def test_the_table_gives_back_what_was_put_and_nothing_for_another_key():
    table, key = Table(7), 2**61 + 12345
    assert not table.find(0)
    table.put(key, 251, -29_990, TO_THE_END, LOWER)
    assert not table.find(key + 7)
    assert table.find(key)
    assert (table.tag, table.score, table.depth, table.bound) == (251, -29_990, TO_THE_END, LOWER)
