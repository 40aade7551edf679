"""Each format's promises, through whole events with withdrawals, pauses and late entries."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest

from rules.tournament import FORMATS, Meeting, Result

Swiss, Arena, Knockout, AllPlayAll = map(FORMATS.get, ("swiss", "arena", "knockout", "round-robin"))
SIZES = [*range(2, 20), 31, 32, 33, 64, 101, 255, 256]
PLAYED = [Result.FIRST_WINS, Result.SECOND_WINS] * 2 + [Result.DRAWN]


def steps(event, rng, churn=0.0, results=PLAYED):
    """Gives the event as it stood at each pairing, with what was paired; and last, its end."""
    while not event.is_finished:
        paired = event.pair()
        assert event.can_pair == bool(paired)
        yield event, paired
        now = event.elapsed + 40
        meetings = [
            replace(game, result=rng.choice(results), ended=now)
            if game.result is None and rng.random() < 0.7
            else game
            for game in (*event.meetings, *paired)
        ]
        event = replace(event, meetings=meetings, elapsed=now)
        if rng.random() < churn:
            event = replace(event, left=event.left | {rng.randrange(event.entrants)})
        if rng.random() < churn and not isinstance(event, Knockout):
            event = replace(event, away=event.away ^ {rng.randrange(event.entrants)})
        if rng.random() < churn and event.admits_latecomers and event.entrants < event.most:
            event = replace(event, entrants=event.entrants + 1)
    yield event, []


def ended(event, seed=0, **options):
    return list(steps(event, Random(seed), **options))[-1][0]


def games(event):
    return [game for game in event.meetings if game.second is not None]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("churn", [0, 0.3])
def test_a_swiss_repeats_no_pair_or_bye_and_balances_first_moves(size, churn):
    for event, paired in steps(Swiss(size, length=5), Random(size), churn):
        seated = [entrant for game in paired for entrant in game.players]
        assert len(set(seated)) == len(seated)
        assert set(seated) <= set(event.free)
        if paired and (not churn or len(event.free) > 10):
            assert sorted(seated) == event.free
            assert sum(game.second is None for game in paired) == len(seated) % 2
    assert max(Counter(frozenset(game.players) for game in event.meetings).values()) == 1
    lead = Counter(game.first for game in games(event))
    lead.subtract(game.second for game in games(event))
    assert max(map(abs, lead.values())) <= 2
    assert churn or event.round == min(5, size - 1 + size % 2)


@pytest.mark.parametrize("size", [16, 64, 256])
def test_in_a_swiss_without_draws_the_unbeaten_meet_until_one_is_left(size):
    rounds = size.bit_length() - 1
    for event, paired in steps(Swiss(size, length=rounds), Random(1), results=PLAYED[:2]):
        gaps = [abs(event.rows[g.first].points - event.rows[g.second].points) for g in paired]
        assert max(gaps, default=0) <= 3
        assert gaps.count(0) >= 0.7 * len(gaps)
    assert event.table()[0].points == 3 * rounds


def test_buchholz_is_the_opponents_points_and_breaks_a_tie():
    event = ended(Swiss(20, length=4))
    points = {row.entrant: row.points for row in event.table()}
    for row in event.table():
        met = [sum(g.players) - row.entrant for g in games(event) if row.entrant in g.players]
        assert row.buchholz == sum(map(points.get, met))
    order = [(row.points, row.buchholz) for row in event.table()]
    assert order == sorted(order, reverse=True)


def test_a_swiss_takes_latecomers_until_half_way():
    admits = {e.round: e.admits_latecomers for e, _ in steps(Swiss(12, length=6), Random(1))}
    assert [number for number, is_open in admits.items() if is_open] == [0, 1, 2, 3]


@pytest.mark.parametrize("size", SIZES)
def test_an_arena_leaves_nobody_waiting_who_could_play_and_ends_on_time(size):
    for event, paired in steps(Arena(size, length=4), Random(size), churn=0.4):
        seated = [entrant for game in paired for entrant in game.players]
        assert len(set(seated)) == len(seated)
        assert set(seated) <= set(event.free)
        if not event.is_finished and len(waiting := set(event.free) - set(seated)) > 1:
            lasts = [game for entrant in waiting for game in event.history[entrant][-1:]]
            for pair in combinations(waiting, 2):
                ends = [game.ended for game in lasts if set(game.players) == set(pair)]
                assert event.busy and ends and event.elapsed - ends[0] < 240
    assert event.elapsed == 240


def test_in_an_arena_the_longest_wait_ends_first_and_two_ais_never_meet():
    just_ended = [Meeting(0, 1, result=Result.DRAWN, ended=50)]
    [game] = Arena(3, just_ended, length=5, elapsed=50).pair()
    assert 2 in game.players
    assert len(Arena(5, length=5, ais={1, 2, 3, 4}).pair()) == 1
    [game] = Arena(3, length=5, ais={0}).pair()
    assert set(game.players) == {1, 2}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("churn", [0, 0.4])
def test_in_a_knockout_the_top_seeds_get_the_byes_and_a_loser_plays_no_more(size, churn):
    event = ended(Knockout(size), size, churn=churn)
    byes = [game.first for game in event.meetings if game.second is None and game.round == 1]
    assert sorted(byes) == list(range(2 ** (size - 1).bit_length() - size))
    beaten = set()
    for game in games(event):
        assert not beaten & set(game.players)
        if game.result in PLAYED[:2]:
            beaten.add(game.players[game.result is Result.FIRST_WINS])
    assert len(event.winners()) == 1 or (churn and not event.winners())
    assert not set(event.winners()) & (beaten | event.left)


def test_a_drawn_tie_is_replayed_with_sides_swapped_and_then_goes_to_the_higher_seed():
    event = ended(Knockout(8), results=[Result.DRAWN])
    assert [game.players for game in event.meetings[-2:]] == [(0, 1), (1, 0)]
    assert [row.place for row in event.table()] == [1, 2, 3, 3, 5, 5, 5, 5]
    assert [row.entrant for row in event.table()] == list(range(8))


@pytest.mark.parametrize("size", range(3, 17))
def test_a_round_robin_decides_every_pair_once_whoever_is_absent(size):
    event = ended(AllPlayAll(size), size, churn=0.2)
    pairs = sorted(tuple(sorted(game.players)) for game in event.meetings)
    assert pairs == list(combinations(range(size), 2))
    assert {row.entrant for row in event.table()[size - len(event.left) :]} == event.left


@pytest.mark.parametrize("kind", [AllPlayAll, Swiss, Arena])
def test_the_order_in_which_two_opponents_leave_changes_nothing(kind):
    event = ended(kind(6, length=3))
    *earlier, last = games(event)
    tables = [
        replace(
            event,
            meetings=[*earlier, replace(last, result=Result.won_by(stayer), forfeit=True)],
            left=set(last.players),
        ).table()
        for _leaver, stayer in permutations((0, 1))
    ]
    assert tables[0] == tables[1]


@pytest.mark.parametrize("kind", FORMATS.values())
def test_neither_a_leaver_nor_the_last_one_left_of_an_unplayed_event_wins(kind):
    event = ended(kind(5, length=3))
    leaders = set(event.winners())
    assert leaders
    assert not leaders & set(replace(event, left=leaders).winners())
    assert ended(kind(3, length=3, left={0, 1})).winners() == []
