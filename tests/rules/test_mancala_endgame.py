"""With few seeds left, every move's result is known. The solver in C is the judge."""

import shutil
from itertools import islice
from random import Random

import pytest

from harness.ai import kalah
from harness.ai.arena import Ours, Stopwatch
from harness.ai.endings import Ending, mancala_endings
from rules import GAMES, Level, new_game
from rules.ai.judgement import Prospect, Verdict
from rules.candidates import best_moves
from rules.mancala.endgame import MOST_SEEDS, endgame
from tests.support.games import random_game

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the other solver is in C")


@pytest.fixture(scope="module")
def endings():
    return list(islice(mancala_endings(Random(1), 12), 3))


@pytest.mark.parametrize("empty_capture", [True, False])
@pytest.mark.parametrize("seeds", [3, 4, 5, 6])
def test_every_move_has_its_exact_margin_under_every_option(seeds, empty_capture):
    states = [
        state
        for seed in range(3)
        for state, _ in random_game("mancala", seed, seeds=seeds, empty_capture=empty_capture)
        if 0 < kalah.in_play(state) <= MOST_SEEDS
    ]
    assert states
    for state in states:
        leads = {move: solved.lead for move, solved in endgame(state).items()}
        assert leads == Ending(state, kalah.margin).margins(state), state.position()


def test_a_heap_that_goes_round_the_board_is_solved_and_one_more_seed_is_not():
    state = new_game("mancala", position="0,1,0,0,0,14,16/0,0,1,0,0,0,16 0")
    leads = {move: solved.lead for move, solved in endgame(state).items()}
    assert leads == Ending(state, kalah.margin).margins(state)
    assert endgame(new_game("mancala", position="0,1,0,0,0,15,15/0,0,1,0,0,0,16 0")) is None


def test_the_expert_keeps_a_narrow_result_with_no_time_to_think(endings):
    for ending in endings:
        end = ending.played_out(Ours(Level.EXPERT, 0), Stopwatch(), Random(1))[-1]
        assert ending.is_kept(end)


def test_a_glance_gives_the_review_and_the_analysis_the_exact_result(endings):
    for ending in endings:
        state, margins = ending.start, ending.margins(ending.start)
        assert GAMES["mancala"].weigh(state, 1) == Prospect.certain(ending.lead)
        fault = GAMES["mancala"].judge(state, min(margins, key=margins.get), 1)
        assert fault.verdict is (Verdict.MISSED_WIN if ending.lead else Verdict.ALLOWED_LOSS)
        assert margins[fault.better] == ending.lead
        best_three = sorted(margins.values(), reverse=True)[:3]
        assert [each.margin for each in best_moves(state, 0)] == best_three
