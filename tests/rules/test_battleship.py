from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from rules import GAMES, IllegalMove, Level, choose_move, new_game
from rules.ai.levels import RUNGS
from tests.support.games import after, random_game

FLEETS = (["B2C5", "I8R2"], ["H2C3", "A1C2"])


def test_a_shot_reports_miss_hit_or_sunk_with_the_length():
    state, reports = new_game("battleship", fleets=FLEETS), []
    for move in ("J10", "7b", "A1", "B2", "B1"):
        step = state.step(move)
        state = step.state
        reports.append(step.remark)
    assert reports == ["miss", "miss", "hit", "hit", "sinks a ship of 2"]


def test_a_second_shot_at_a_square_wastes_the_turn():
    state = after("battleship", "A1 A1", fleets=FLEETS)
    assert "A1" not in state.legal_moves()
    assert state.play("A1") == replace(state, to_move=1)


def test_sinking_the_last_ship_wins():
    assert after("battleship", "A1 A1 B1 A2 H2 A3 I2 A4 J2", fleets=FLEETS).outcome.winner == 0


def test_a_shot_off_the_grid_says_so():
    with pytest.raises(IllegalMove, match="off the grid"):
        after("battleship", "K1")


def test_nothing_a_seat_can_see_or_an_ai_can_do_depends_on_hidden_ships():
    one = after("battleship", "A1 A1", fleets=FLEETS)
    other = after("battleship", "A1 A1", fleets=(FLEETS[0], ["A1R2", "E5R3"]))
    assert one.view(0) == other.view(0)
    assert one.text(0) == other.text(0)
    assert one.text() == other.text()
    assert one.text(1) != other.text(1)
    assert repr(one) == object.__repr__(one)
    for rung in RUNGS:
        assert choose_move(one, rung, Random(4)) == choose_move(other, rung, Random(4))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ships": (1, 2)}, "2 to 10"),
        ({"ships": ()}, "at least one"),
        ({"ships": (10,) * 11}, "cannot fit"),
        ({"ships": (4,) * 25}, "no way to fit"),
        ({"fleets": (["A1R3", "A2C2"], ["A1R2"])}, "overlap"),
        ({"fleets": (["A9R3"], ["A1R2"])}, "leaves the grid"),
        ({"position": "A1R2/A1R2 A1,A2/A1,A2 0"}, "already sunk"),
        ({"position": "A1R2/A1R2 B1,B1/- 0"}, "twice"),
        ({"position": "A1R2/A1R2 B1,B2/- 1"}, "must have fired"),
    ],
)
def test_impossible_fleets_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("battleship", **options)


@pytest.mark.parametrize("ships", [(10,) * 10, (2,) * 50, (5,) * 20, (3,) * 33, (6,) * 16])
def test_fleets_that_only_just_fit_are_laid_out(ships):
    state = new_game("battleship", ships=ships, rng=Random(0))
    assert new_game("battleship", position=state.position()).options["ships"] == ships


def shots_needed(level, seed):
    rng = Random(seed)
    state = new_game("battleship", rng=rng)
    while not state.outcome:
        state = replace(state, to_move=0)
        state = state.play(choose_move(state, level, rng))
    return len(state.shots[0])


def test_each_level_needs_fewer_shots_than_the_one_below():
    averages = [mean(shots_needed(level, seed) for seed in range(40)) for level in Level]
    assert all(weaker > stronger for weaker, stronger in pairwise(averages))


def chance(state):
    return GAMES["battleship"].weigh(state.view(state.to_move), 0).share


def test_the_race_is_even_at_first_and_favours_whoever_has_less_to_find():
    assert 0.5 < chance(new_game("battleship")) < 0.53
    fleets = (["A1R3", "C1R2"], ["A1R3", "C1R2"])
    found_the_small_ship = after("battleship", "C1 J1 C2 J3 A1 J5", fleets=fleets)
    assert chance(found_the_small_ship) > 0.9
    assert chance(found_the_small_ship.play("A2")) < 0.1


@pytest.mark.parametrize("ships", [(5, 4, 3, 3, 2), (2,), (10,) * 10, (2,) * 50])
def test_any_fleet_can_be_weighed_at_any_move(ships):
    for state, move in list(random_game("battleship", 1, ships=ships))[::3]:
        assert not move or 0 <= chance(state) <= 1
