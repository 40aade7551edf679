from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.puzzles import days, levels
from bot.features.puzzles.model import Skill, Streak
from harness.solving import at
from rules.puzzles import PUZZLE_GAMES, practice_numbers


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, days.FURTHEST_APART + 1)), max_size=40))
def test_a_streak_counts_days_that_were_played_out_of_order(steps):
    """Each is played in a zone that is behind the furthest one, or just after its midnight."""
    streak, played, latest = Streak(), set(), 1000

    def run_through(day):
        before = next(n for n in range(99) if day - n not in played)
        return before and before + next(n for n in range(99) if day + n + 1 not in played)

    for later, behind in steps:
        latest += later
        streak.add(latest - behind)
        played.add(latest - behind)
        assert streak.length(latest) == max(run_through(latest), run_through(latest - 1))
        assert streak.best == max(map(run_through, played))
        assert len(streak.runs) <= 5


@pytest.mark.parametrize(
    ("zone", "day", "hour", "moment"),
    [
        ("Europe/Paris", "2027-03-28", 2, "2027-03-28T03:00+02:00"),
        ("Europe/Paris", "2027-10-31", 2, "2027-10-31T02:00+02:00"),
        ("America/Havana", "2027-03-14", 0, "2027-03-14T01:00-04:00"),
        ("Asia/Kathmandu", "2027-01-01", 9, "2027-01-01T09:00+05:45"),
    ],
)
def test_an_hour_that_is_skipped_or_repeated_comes_once_on_its_day(zone, day, hour, moment):
    ordinal = date.fromisoformat(day).toordinal()
    assert days.moment_of(ordinal, zone, hour) == at(moment)
    assert days.day_at(at(moment), zone) == ordinal


def test_an_hour_that_is_skipped_into_tomorrow_stays_on_its_day():
    """Greenland goes from 23:00 straight to midnight."""
    day = date(2027, 3, 27).toordinal()
    assert days.day_at(days.moment_of(day, "America/Nuuk", 23), "America/Nuuk") == day


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_no_practice_puzzle_comes_again_while_another_is_unseen(game):
    skill, rng, stock = Skill(), Random(1), len(practice_numbers(game, 1))
    dealt = [levels.deal(skill, game, rng) for _ in range(stock + 1)]
    assert stock > 1 and len(set(dealt[:60])) == min(stock, 60) and dealt[-1] != dealt[-2]
