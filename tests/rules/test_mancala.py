from random import Random

import pytest

from rules import IllegalMove, choose_move, new_game
from tests.support.games import after

LONE_SEED = "1,0,0,0,0,1,20/2,2,2,2,0,2,16 0"


def test_a_capture_needs_no_seeds_opposite_unless_the_option_says_so():
    assert after("mancala", "1", position=LONE_SEED).scores == (21, 16)
    assert after("mancala", "1", position=LONE_SEED, empty_capture=False).scores == (20, 16)


def test_a_full_lap_skips_the_other_store_and_captures_from_its_own_pit():
    state = after("mancala", "1", position="13,0,0,0,0,0,10/0,0,0,0,0,5,20 0")
    assert state.holes == (0, 1, 1, 1, 1, 1, 18, 1, 1, 1, 1, 1, 0, 20)


def test_an_empty_pit_is_named():
    with pytest.raises(IllegalMove, match="pit 3 is empty"):
        after("mancala", "3 3")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seeds": 7}, "3 to 6"),
        ({"seeds": True}, "3 to 6"),
        ({"empty_capture": "maybe"}, "true or false"),
        ({"position": "5,4,4,4,4,4,0/4,4,4,4,4,4,0"}, "49 seeds"),
        ({"position": LONE_SEED, "seeds": 5}, "does not agree"),
    ],
)
def test_bad_options_and_positions_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("mancala", **options)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_search_takes_a_winning_capture(level):
    state = new_game("mancala", position="1,0,0,2,0,0,17/1,0,0,0,9,2,16 0")
    assert {choose_move(state, level, Random(seed)) for seed in range(10)} == {"1"}
