"""Once only chains and loops remain, every line's result is known. The solver in C is the judge."""

import shutil
from itertools import islice
from random import Random

import pytest

from harness.ai.arena import Ours, Player, Stopwatch
from harness.ai.boxes import EveryEnding, has_safe_line
from harness.ai.endings import Ending, dots_endings
from rules import GAMES, Level, choose_move, new_game
from rules.ai.judgement import Prospect, Verdict
from rules.candidates import best_moves
from rules.dots import DotsState
from rules.dots.endgame import endgame
from rules.dots.grid import FREE, NOBODY, grid_of
from rules.dots.layouts import LAYOUTS
from tests.support.games import after

needs_a_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="the other solver is in C")
AMPLE = 60
"""Seconds that a search which ends in a proof does not use."""


def leads(state):
    return {move: solved.lead for move, solved in endgame(state).items()}


def true_leads(state):
    return Ending(state, EveryEnding(state).margin).margins(state)


def with_open(width, height, names):
    """Only these lines are open, and the other boxes are shared out in turn."""
    grid = grid_of(width, height)
    free = set(map(grid.read_line, names))
    lines = "".join(FREE if line in free else NOBODY for line in range(2 * width * height))
    owners = iter("xo" * width * height)
    boxes = "".join(FREE if free & set(sides) else next(owners) for sides in grid.sides)
    return DotsState(width, height, lines, boxes)


def square(column, row):
    left, right = (chr(ord("a") + column + step) for step in (0, 1))
    return [f"{left}{row}r", f"{left}{row}d", f"{right}{row}d", f"{left}{row + 1}r"]


def late(seed, lines):
    """After a game with some wild moves, so that several chains may be open at once."""
    rng = Random(seed)
    width, height = rng.choice([(4, 4), (5, 3), (5, 4), (8, 2)])
    state = new_game("dots", width=width, height=height, layout=rng.choice(list(LAYOUTS)))
    while len(state.legal_moves()) > lines:
        is_wild = rng.random() < seed % 4 / 5
        state = state.play(
            rng.choice(state.legal_moves()) if is_wild else choose_move(state, 4, rng)
        )
    return state


@needs_a_compiler
@pytest.mark.parametrize("seed", range(40))
def test_every_line_has_its_exact_margin_however_the_chains_are_opened(seed):
    state, rng = late(seed, 18), Random(seed)
    ending = Ending(state, EveryEnding(state).margin)
    while not state.outcome:
        if endgame(state) or not has_safe_line(state):
            assert leads(state) == ending.margins(state), state.position()
        state = state.play(rng.choice(state.legal_moves()))


@needs_a_compiler
def test_of_several_chains_on_offer_the_cheapest_to_decline_is_kept_for_last():
    fork = ["a1r", "b1r", "c1r", "d1r", "c1d", "c2d"]
    ring = ["a4r", "b4r", "c4r", "d4r", "e4d", "a5r", "b5r", "c5r", "d5r", "a4d"]
    state = with_open(5, 5, [*fork, *ring, "e2d", "e3d"])
    assert leads(state) == true_leads(state)
    assert leads(state)["a1r"] > leads(state)["e2d"]


@needs_a_compiler
def test_the_far_corner_of_the_largest_grid_is_solved_like_any_other():
    ladder = [*square(24, 23), *square(24, 25), "y24d", "z24d"]
    state = with_open(26, 26, [*set(ladder) - {"y25r"}, *square(0, 1), *square(2, 1)])
    state = state.play("z25d")
    assert leads(state) == true_leads(state)


def test_the_largest_grid_full_of_loops_is_solved():
    loops = [square(column, row) for column in range(0, 26, 2) for row in range(1, 26, 2)]
    state = with_open(26, 26, [line for loop in loops for line in loop])
    # Each loop of four gives four, and 169 is odd, so the side that opens ends one loop behind.
    assert set(leads(state).values()) == {-4}


def test_a_position_with_safe_lines_or_too_many_chains_is_left_to_the_search():
    assert endgame(new_game("dots", width=3, height=3)) is None
    state, rng = new_game("dots", width=14, height=14), Random(1)
    while has_safe_line(state):
        state = state.play(choose_move(state, 4, rng))
    assert endgame(state) is None
    assert len(best_moves(state, 0)) == 3


@needs_a_compiler
def test_the_expert_keeps_a_narrow_result_with_no_time_to_think_and_random_play_does_not():
    endings = list(islice(dots_endings(Random(1), 18), 6))
    for ending in endings:
        end = ending.played_out(Ours(Level.EXPERT, 0), Stopwatch(), Random(1))[-1]
        assert ending.margin(end, ending.start.to_move) == ending.lead
    ends = [each.played_out(Player(), Stopwatch(), Random(1))[-1] for each in endings]
    assert not all(map(Ending.is_kept, endings, ends))


def test_a_glance_tells_the_review_that_two_boxes_had_to_be_declined():
    state = new_game("dots", position="x#x#x#.../####./........./.###./......... x")
    assert GAMES["dots"].weigh(state, 1) == Prospect.certain(1)
    assert GAMES["dots"].judge(state, "e1d", 1) is None
    fault = GAMES["dots"].judge(state, "d1r", 1)
    assert (fault.better, fault.verdict) == ("e1d", Verdict.MISSED_WIN)


def test_the_best_moves_name_a_chain_twice_only_if_the_results_differ():
    state = new_game("dots", position="x#x#x#.../####./........./.###./......... x")
    declining, taking, opening = best_moves(state, 0)
    assert (declining.move, declining.margin, taking.move, taking.margin) == ("e1d", 11, "d1r", -5)
    assert opening.margin == -9
    assert len(best_moves(with_open(4, 2, [*square(0, 1), *square(2, 1)]), 0)) == 2


@needs_a_compiler
@pytest.mark.parametrize("seed", range(4))
def test_the_best_moves_are_exact_before_the_last_safe_lines_too(seed):
    state, rng = new_game("dots", width=4, height=3), Random(seed)
    for _ in range(2):
        state = state.play(choose_move(state, 4, rng))
    assert endgame(state) is None
    margins, found = true_leads(state), best_moves(state, AMPLE)
    assert [each.margin for each in found] == [margins[each.move] for each in found]
    assert found[0].margin == max(margins.values())


def test_early_on_the_best_move_takes_a_box_and_the_others_give_nothing_more_away():
    state = after("dots", "a1r", width=26, height=26)
    best, *others = best_moves(state, AMPLE)
    assert (best.move, best.prospect.proven) == ("a1d", False)
    assert [each.prospect.share < 0.5 < best.prospect.share for each in others] == [True, True]
