"""Whom an arena pairs, and how long it lets them wait."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from harness.arena import Arena, measure, play
from rules.tournament import Meeting, Result


def drawn(first, second, began, ended):
    return Meeting(first, second, result=Result.DRAWN, began=began, ended=ended)


def pairs(event):
    return {frozenset(game.players) for game in event.pair()}


@pytest.mark.parametrize(("players", "events"), [(3, 2), (4, 10), (5, 2), (8, 4), (20, 1)])
def test_few_pairings_repeat_the_last_and_a_crowd_is_mostly_in_play(players, events):
    tally = measure(players, events)
    assert tally.repeats <= 0.15
    assert tally.in_play >= (0.75 if players >= 4 else 0.66)


def test_two_alone_play_on_without_a_wait():
    assert set(measure(2, 1).waits) == {0}


@pytest.mark.parametrize(("lasted", "wait"), [(5, 15), (30, 60), (100, 200), (900, 240)])
def test_two_who_just_met_wait_twice_their_games_length_within_limits(lasted, wait):
    event = Arena(4, [drawn(0, 1, 0, lasted), Meeting(2, 3)], length=60, elapsed=lasted)
    assert event.next_look == lasted + wait
    assert not replace(event, elapsed=lasted + wait - 1).pair()
    assert pairs(replace(event, elapsed=lasted + wait)) == {frozenset((0, 1))}


def test_nobody_waits_for_players_who_will_pause_after_their_game():
    event = Arena(4, [drawn(0, 1, 0, 200), Meeting(2, 3)], length=60, away={2, 3}, elapsed=200)
    assert pairs(event) == {frozenset((0, 1))}


def test_whoever_sat_out_does_not_meet_their_last_opponent_again():
    games = [drawn(0, 1, 0, 100), drawn(0, 2, 100, 200), Meeting(3, 4)]
    assert not Arena(5, games, length=60, away={2}, elapsed=200).pair()


def test_two_people_among_two_ais_also_meet_each_other():
    games = [drawn(0, 2, 0, 100), drawn(1, 3, 0, 100)]
    games += [drawn(0, 3, 100, 200), drawn(1, 2, 100, 200)]
    assert pairs(Arena(4, games, length=60, ais={2, 3}, elapsed=200)) == {frozenset((0, 1))}


def test_first_moves_are_shared():
    games = play(Arena, 8, Random(0)).meetings
    lead = Counter(game.first for game in games)
    lead.subtract(game.second for game in games)
    assert max(map(abs, lead.values())) <= 2


def test_only_the_scores_and_the_last_eight_games_decide_a_pairing():
    recent = [drawn(a, a + 4, 100 + n, 101 + n) for n in range(8) for a in range(4)]
    paired = [
        Arena(8, [*early * 5, *recent], length=60, away={4, 5, 6, 7}, elapsed=500).pair()
        for early in (
            [drawn(0, 1, 0, 1), drawn(2, 3, 0, 1)],
            [drawn(2, 0, 0, 1), drawn(3, 1, 0, 1)],
            [drawn(0, 3, 0, 1), drawn(1, 2, 0, 1)],
        )
    ]
    assert paired[0] == paired[1] == paired[2] != []
