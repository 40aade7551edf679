from itertools import pairwise

import pytest

from rules import GAMES, new_game
from rules.ai.judgement import Prospect
from rules.analysis import analyse, share_for
from rules.review import review
from tests.rules.test_review import winner_by_minimax
from tests.support.games import random_game
from tests.support.watching import on_calls_of


def played(name, seed, **options):
    states, moves = zip(*random_game(name, seed, **options), strict=True)
    return states, moves[:-1]


@pytest.mark.parametrize("name", [name for name in GAMES if not GAMES[name].has_secrets])
def test_the_chances_fall_at_each_mistake_and_end_with_the_result(name):
    states, moves = played(name, 2)
    analysis = analyse(states[0], moves, effort=1)
    points = [mistake.point for mistake in analysis.mistakes]
    assert set(points) >= set(review(states[0], moves, effort=1)) != set()
    assert len(analysis.chances) == len(states)
    assert analysis.curve[-1] == {0: 1, None: 0.5, 1: 0}[states[-1].outcome.winner]
    for point in points:
        around = analysis.chances[point.number - 1 : point.number + 1]
        before, after = (share_for(point.seat, chance) for chance in around)
        assert before.share > after.share or (before == after and before.proven)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("dots", {"width": 3, "height": 2}),
        ("mancala", {"position": "0,0,1,0,2,1,21/0,0,0,2,1,1,19"}),
    ],
)
def test_a_chance_that_is_called_certain_is_certain(name, options):
    certain = set()
    for seed in range(8):
        states, moves = played(name, seed, **options)
        for state, chance in zip(states, analyse(states[0], moves).chances, strict=True):
            if chance.proven:
                certain.add(chance.share)
                assert chance.share == {0: 1, None: 0.5, 1: 0}[winner_by_minimax(state)]
    assert len(certain) > 1


def test_a_mistake_comes_with_the_answer_that_punishes_it():
    analysis = analyse(new_game("tictactoe"), list("14259"))
    assert (analysis.mistakes[-1].point.played, analysis.mistakes[-1].sequel) == ("9", ("6",))
    assert analysis.chances[-2:] == (Prospect.certain(1), Prospect.certain(-1))


def test_battleship_weighs_the_race_and_foretells_no_shot():
    start = new_game("battleship", fleets=(["E5R3", "J1R2"], ["E5C3", "J1R2"]))
    analysis = analyse(start, ["E5", "A9", "A1", "E6", "F5"])
    assert (len(analysis.chances), analysis.tallies) == (6, ())
    assert not any(chance.proven for chance in analysis.chances)
    assert {mistake.sequel for mistake in analysis.mistakes} == {()}
    rises = [a < b for a, b in pairwise(analysis.curve)]
    assert rises[:4] == [True, True, False, False]  # Its find, their miss, its miss, their find.


def test_a_long_game_is_judged_in_part_and_charted_whole():
    states, moves = played("dots", 1, width=13, height=14)
    calls = []
    with on_calls_of({"judge", "weigh"}, calls.append):
        analysis = analyse(states[0], moves, effort=1)
    assert (len(moves), len(analysis.chances)) == (337, 338)
    assert analysis.mistakes
    assert 320 <= calls.count("judge") < 3 * 320  # Other moves are tried too, for the accuracy.
    assert 110 <= calls.count("weigh") < 160
