from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.tournament import Result, RoundRobin, schedule


@pytest.mark.parametrize("entrants", range(3, 17))
def test_everyone_meets_everyone_once_and_first_moves_are_shared(entrants):
    rounds = schedule(entrants)
    games = [game for games in rounds for game in games]
    assert sorted(tuple(sorted(game)) for game in games) == list(combinations(range(entrants), 2))
    playing = [[entrant for game in games for entrant in game] for games in rounds]
    assert all(len(round_) == len(set(round_)) for round_ in playing)
    firsts = Counter(first for first, _ in games)
    for entrant in range(entrants):
        assert sum(entrant not in round_ for round_ in playing) == entrants % 2
        assert abs(2 * firsts[entrant] - (entrants - 1)) <= 1


@pytest.mark.parametrize("entrants", [2, 17])
def test_too_few_or_too_many_are_refused(entrants):
    with pytest.raises(ValueError, match="3 to 16"):
        schedule(entrants)


@settings(max_examples=40)
@given(entrants=st.integers(3, 16), rng=st.integers().map(Random))
def test_in_any_order_and_with_any_dropouts_it_runs_to_a_fair_end(entrants, rng):
    games, left, tireless = {}, set(), set(rng.sample(range(entrants), 2))
    event = RoundRobin(entrants, games, left)
    while not event.is_finished:
        ready = event.ready(tireless)
        assert not any(left.intersection(game) for game in ready)
        games |= dict.fromkeys(ready)
        running = [game for game, result in games.items() if result is None]
        seats = Counter(entrant for game in running for entrant in game if entrant not in tireless)
        assert set(seats.values()) <= {1}
        games[rng.choice(running)] = Result.won_by(rng.choice([0, 1, None]))
        if rng.random() < 0.03:
            left.add(rng.randrange(entrants))
    for row in event.table():
        void = [game for game, result in event.results.items() if result is Result.VOID]
        assert row.wins + row.draws + row.losses == entrants - 1 - sum(
            row.entrant in g for g in void
        )
        assert row.points == 3 * row.wins + row.draws
        unmet = [game for game in event.pairings if game not in games and row.entrant in game]
        if row.entrant not in left:
            assert all(event.results[game].value[game.index(row.entrant)] == 3 for game in unmet)


def played(entrants, *wins):
    """Each win is a winner and a loser. All the other games are drawn."""
    pairings = RoundRobin(entrants, {}).pairings
    winner = {game: 0 if game in wins else 1 if game[::-1] in wins else None for game in pairings}
    return RoundRobin(entrants, {game: Result.won_by(seat) for game, seat in winner.items()})


def test_head_to_head_comes_before_sonneborn_berger():
    first, second, *_ = played(5, (0, 1), (0, 2), (3, 0), (1, 2), (2, 3), (2, 4), (3, 4)).table()
    assert (first.entrant, first.points, first.sonneborn_berger) == (3, 7, 11.5)
    assert (second.entrant, second.points, second.sonneborn_berger) == (0, 7, 12)


def test_after_a_drawn_head_to_head_sonneborn_berger_decides():
    first, second, *_ = played(4, (0, 1), (3, 0), (2, 1)).table()
    assert (first.entrant, first.points, first.sonneborn_berger) == (3, 5, 7)
    assert (second.entrant, second.points, second.sonneborn_berger) == (2, 5, 5.5)


def test_those_whom_nothing_separates_share_first_place():
    event = played(3, (0, 1), (1, 2), (2, 0))
    assert [row.place for row in event.table()] == [1, 1, 1]
    assert event.winners() == [0, 1, 2]


def test_leaving_after_ones_last_game_costs_nothing():
    assert replace(played(3, (2, 0), (2, 1)), left={2}).winners() == [2]


def test_one_slow_game_holds_up_only_its_own_players():
    slow = RoundRobin(16, {}).pairings[0]
    games = {slow: None}
    while ready := RoundRobin(16, games).ready():
        games |= dict.fromkeys(ready, Result.DRAWN)
    assert len(games) == 1 + 14 * 13 // 2
