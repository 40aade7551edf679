"""The Dots search plays whole chains at once. These tests hold it to plain minimax."""

from functools import cache
from random import Random

import pytest

from rules import GAMES, choose_move, new_game
from rules.ai.budget import UNLIMITED, Budget
from rules.ai.judgement import Prospect
from rules.ai.search import MAX_DEPTH
from rules.dots import ai
from rules.dots.engine import DotsSearch
from tests.support.games import after


def values_by_minimax(state):
    """For each open line, the mover's lead in the open boxes after drawing it."""
    grid, lines = state.grid, ai.open_lines(state)
    sides = [sum(1 << line for line in box) for box in grid.sides]

    def after_line(undrawn, line):
        undrawn -= 1 << line
        closed = sum(not sides[box] & undrawn for box in grid.boxes_beside[line])
        return closed + value(undrawn) if closed else -value(undrawn)

    @cache
    def value(undrawn):
        return max((after_line(undrawn, n) for n in lines if undrawn >> n & 1), default=0)

    return [after_line(sum(1 << line for line in lines), line) for line in lines]


def endgame(seed):
    rng = Random(seed)
    state = new_game("dots", width=rng.randint(2, 4), height=rng.randint(3, 4))
    level, lines_left = rng.choice(["easy", "medium", "medium"]), rng.randint(7, 13)
    while len(state.legal_moves()) > lines_left:
        state = state.play(choose_move(state, level, rng))
    return state


@pytest.mark.parametrize("seed", range(60))
def test_the_search_values_every_line_of_an_endgame_as_minimax_does(seed):
    state = endgame(seed)
    values = values_by_minimax(state)
    search = DotsSearch(ai.chains_of(state, ai.open_lines(state)), Budget(UNLIMITED), 99, MAX_DEPTH)
    assert values[search.best().move] == max(values)
    found = [search.value_of(line) for line in range(len(values))]
    assert [each.score for each in found] == values
    assert all(each.exact for each in found)
    lead = state.scores[state.to_move] - state.scores[1 - state.to_move]
    assert GAMES["dots"].weigh(state, 10**6) == Prospect.certain(lead + max(values))


def test_weighing_counts_the_boxes_on_offer_while_the_chains_are_far_off():
    assert GAMES["dots"].weigh(new_game("dots"), 1000) == Prospect(0.5, proven=False)
    assert 0.5 < GAMES["dots"].weigh(after("dots", "a1r"), 1000).share < 0.6


@pytest.mark.parametrize(("level", "move"), [("medium", "d1r"), ("hard", "e1d"), ("expert", "e1d")])
def test_the_stronger_levels_decline_two_boxes_to_keep_control(level, move):
    state = new_game("dots", position="x#x#x#.../####./........./.###./......... x")
    assert {choose_move(state, level, Random(seed)) for seed in range(8)} == {move}


def test_the_last_two_boxes_of_the_game_are_never_declined():
    state = after("dots", "a1r", width=2, height=2)
    while state.outcome is None:
        state = state.play(choose_move(state, "expert", Random(1)))
    assert state.scores == (0, 4)


def test_the_expert_keeps_to_its_budget_in_the_endgame_of_the_largest_board():
    state = new_game("dots", width=26, height=26)
    lines = ai.open_lines(state)
    Random(1).shuffle(lines)
    chains = ai.chains_of(state, lines)
    while safe := chains.safe_lines():
        chains.draw(safe[0])
    budget, before = Budget(30_000), chains.key
    found = DotsSearch(chains, budget, 0, MAX_DEPTH).best()
    assert found.move in chains.openings()
    assert found.depth > 0
    assert 30_000 <= budget.nodes < 31_000
    assert chains.key == before
