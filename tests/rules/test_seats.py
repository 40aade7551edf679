"""Games for more than two: their results, saves, opponents and reviews."""

from dataclasses import replace
from random import Random

import pytest

from rules import GAMES, InputError, Outcome, Record, choice_option, choose_move, read_record
from rules.ai.levels import RUNGS
from rules.analysis import analyse
from rules.draws import takes_draw
from rules.record import players_header
from rules.review import Verdict
from tests.support import guess, three
from tests.support.games import after
from tests.support.three import Coins, Ending, coins

END = Ending.ALL_TAKEN


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setitem(GAMES, "coins", three.GAME)
    monkeypatch.setitem(GAMES, "guess", guess.GAME)


@pytest.mark.parametrize(("winner", "places"), [(0, (1, 2)), (1, (2, 1)), (None, (1, 1))])
def test_the_places_of_two_follow_from_the_winner(winner, places):
    assert Outcome(winner, END) == Outcome.by_places(list(places), END)
    assert Outcome(winner, END).places == places


@pytest.mark.parametrize(
    ("scores", "tie", "winner", "places"),
    [
        ((3, 9, 3, 1), None, 1, (2, 1, 2, 4)),
        ((5, 5, 1), None, None, (1, 1, 3)),
        ((5, 5, 5, 1), 2, 2, (2, 2, 1, 4)),
        ((5, 1, 1), 2, 0, (1, 2, 2)),
    ],
)
def test_a_place_counts_the_higher_scores_and_only_a_tie_at_the_top_is_broken(
    scores, tie, winner, places
):
    assert Outcome.on_points(scores, END, tie) == Outcome(winner, END, scores, places)


def test_a_game_knows_its_seats_and_has_a_mark_for_each():
    assert (GAMES["mancala"].seat_counts, GAMES["guess"].seat_counts) == ((2,), (2, 3, 4))
    assert coins(options=(choice_option("players", ("2", "4")),)).seat_counts == (2, 4)
    assert three.GAME.seats(after("coins", "", players=5)) == 5
    marks = [coins(sides=("▲", "X")).side(seat) for seat in range(8)]
    assert (marks[:2], len(set(marks))) == (["▲", "X"], 8)


def test_a_rematch_keeps_the_seats_and_deals_secrets_afresh():
    start = after("coins", "", players=4)
    assert three.GAME.next_round(start, Random(0)) == (start, 1)
    dealt = guess.Guess("1", "234")
    rounds = {guess.GAME.next_round(dealt, Random(seed))[0] for seed in range(5)}
    assert len(rounds) > 1
    assert {len(each.hands) for each in rounds} == {3}


def test_a_save_keeps_every_seat_and_name():
    names, start = ["Ada", "hard AI", "Lee, Jo", "hard AI"], after("coins", "", players=4)
    header = players_header(names, [True, False, True, True])
    record = read_record(Record(start, ["2"], start.play("2"), [header]).dumps())
    assert record.state == start.play("2")
    assert record.players == ["Ada", "hard AI", "Lee Jo", "hard AI (person)"]
    assert [record.seat_for(name) for name in ("Ada", "Lee, Jo", "hard AI")] == [0, 2, 3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Players: A, B", "line 2: Players needs 3 names.*not 2.*Options: players=2"),
        ("Players: A", "needs 3 names with commas between them, not 1$"),
        ("Options: players=2\nPlayers: A, B, C", "line 3: Players needs 2 names.*players=3"),
        ("Players: 9", "players must be a whole number from 2 to 8"),
        ("Players: Al, Bo, Cy\n\nAl: 1\nCy: 2", "player 2's turn, not 3's"),
    ],
)
def test_a_save_whose_players_do_not_fit_is_told_what_is_right(text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(f"Game: coins\n{text}\n")


def test_a_save_may_count_its_players_and_label_their_moves():
    text = "Game: coins\nPlayers: 4\n\nPlayer 1: 1\nP2: 1\nPlayer 3: 2\nPlayer 4: 1"
    record = read_record(text)
    assert (record.state.scores, record.unused) == ((1, 4, 11, 1), [])


@pytest.mark.parametrize("names", ["Ada vs Bob", "Lovelace, Ada, Bob"])
def test_a_game_for_two_still_reads_with_names_that_cannot_be_used(names):
    record = read_record(f"Game: mancala\nPlayers: {names}\n\n3")
    assert (record.moves, record.players, record.unused) == (["3"], [], ["Players"])


def test_a_dealt_start_is_always_saved_and_never_guessed():
    for seed in range(60):
        start = guess.GAME.new({}, rng=Random(seed))
        assert read_record(Record(start, [], start).dumps()).start == start
    with pytest.raises(InputError, match="need a Position header"):
        read_record("Game: guess\n\n1")


class Unscored(Coins):
    scores = None


@pytest.mark.parametrize(("kind", "rung"), [(Coins, 3), (Coins, 6), (Unscored, 5)])
def test_the_ai_comes_first_far_more_often_than_random_play(kind, rung):
    def firsts(is_ai):
        game, rng, count = coins(kind), Random(1), 0
        for number in range(144):
            state = game.new({"coins": 12 + number // 3 % 8})
            while not state.outcome:
                thinks = is_ai and state.to_move == number % 3
                at_random = rng.choice(state.legal_moves())
                state = state.play(game.choose_at(state, rung, rng, None) if thinks else at_random)
            count += state.outcome.winner == number % 3
        return count

    assert firsts(is_ai=True) >= 1.5 * firsts(is_ai=False) > 0


class Partners(Coins):
    @property
    def outcome(self):
        lead = sum(self.purses[::2]) - sum(self.purses[1::2])
        places = (1 + (lead < 0), 1 + (lead > 0)) * 2
        return None if self.legal_moves() else Outcome.by_places(places, END, self.purses)


@pytest.mark.parametrize(("kind", "best"), [(Coins, "2"), (Partners, "1")])
def test_the_ai_plays_for_its_own_place_or_its_teams(kind, best):
    """Of 1, 4, 2 and 9, taking two earns it most. Taking one leaves the 9 to its partner."""
    state = kind((0, 0, 0, 0), coins=4)
    assert {coins(kind).choose_at(state, 8, Random(seed), None) for seed in range(5)} == {best}


@pytest.mark.parametrize("rung", RUNGS)
def test_every_rung_stops_when_its_time_is_up(rung):
    steps = []

    class Counted(Coins):
        def _step(self, move):
            steps.append(move)
            return super()._step(move)

    state = Counted((0,) * 8, coins=24)
    assert coins(Counted).choose_at(state, rung, Random(0), 0) in ("1", "2")
    assert len(steps) < 10


def test_the_ai_of_a_game_with_secrets_gets_only_its_view(monkeypatch):
    given = []
    spy = guess.guess(choose=lambda view, *_: given.append(view) or "1")
    monkeypatch.setitem(GAMES, "guess", spy)
    choose_move(guess.Guess("6", "23"), "expert")
    assert given == [guess.Hand("2", "", 0, is_over=False)]


def test_a_review_of_a_table_has_each_seats_chances():
    start, moves = after("coins", ""), list("22221")
    analysis = analyse(start, moves)
    assert [curve[-1] for curve in analysis.curves] == [0.5, 1, 0]
    assert analysis.chances == tuple(seats[0] for seats in analysis.table_chances)
    assert len(analysis.chances) == len(moves) + 1
    assert analysis.mistakes
    for point in (mistake.point for mistake in analysis.mistakes):
        before, then = (analysis.chance_of(point.seat, point.number + n) for n in (-1, 0))
        assert (point.verdict, then.share < before.share) == (Verdict.GAVE_GROUND, True)


def test_a_table_that_cannot_be_weighed_is_charted_by_its_scores(monkeypatch):
    monkeypatch.setitem(GAMES, "coins", coins(weigh_seats=lambda *_: None))
    analysis = analyse(after("coins", ""), list("22221"))
    assert analysis.tallies[-1] == (13, 16, 4)
    second, first, last = (curve[-1] for curve in analysis.curves)
    assert first > second > 0.5 > last


def test_an_ai_at_a_table_takes_no_draw(monkeypatch):
    monkeypatch.setitem(GAMES, "coins", replace(three.GAME, is_stalled=lambda _states: True))
    assert takes_draw(Coins((0, 50), 9), [], seat=0)
    assert not takes_draw(Coins((0, 50, 50), 9), [], seat=0)
