"""A plug-in whose seats do not add up, or whose AI could cheat, is refused with the reason."""

import random
from dataclasses import dataclass, replace
from enum import Enum

import pytest

from rules import GAMES, Game, IllegalMove, Option, Outcome, State, Step, number_option
from rules.game import View
from rules.plugins import Unfit
from rules.testing import BrokenContract, check_game
from rules.vetting import vetted
from tests.support.guess import Guess, Hand, guess
from tests.support.three import Coins, coins


class Ending(Enum):
    HOME = "a runner is home"


@dataclass(frozen=True)
class Race(State):
    """Walk 3, or roll the die, which comes from the seed."""

    seed: int
    left: int = 20
    to_move: int = 0

    @property
    def outcome(self):
        return None if self.left > 0 else Outcome(1 - self.to_move, Ending.HOME)

    def legal_moves(self):
        return ["roll", "walk"] if self.left > 0 else []

    def roll(self):
        return 1 + (self.seed * 7919 + self.left) % 6

    def _step(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("roll or walk")
        left = self.left - (self.roll() if move == "roll" else 3)
        return Step(move, replace(self, left=left, to_move=1 - self.to_move))

    def position(self):
        return f"{self.seed} {self.left} {self.to_move}"

    def text(self, viewer=None):
        return f"{self.left} to go"


class RollsAfresh(Race):
    def roll(self):
        return random.randint(1, 6)


class RollsFromASeed(Race):
    def roll(self):
        return random.Random(self.seed + self.left).randint(1, 6)


@dataclass(frozen=True)
class Track(View):
    left: int
    to_move: int

    legal_moves = Race.legal_moves


class HidesItsSeed(RollsFromASeed):
    def view(self, seat):
        return Track(self.left, self.to_move)


class ShowsItsDeal(Race):
    def text(self, viewer=None):
        return f"{self.left} to go on track {self.seed}"


def race(kind, **changes):
    def read_position(words, _options):
        seed, left, to_move = map(int, words)
        return kind(seed, left, to_move)

    fields = {"start": lambda _, rng: kind(rng.randrange(1000)), "read_position": read_position}
    return Game("race", "Race", rules="Get home first.", state_type=kind, **fields | changes)


class GivesNoPlaces(Coins):
    @property
    def outcome(self):
        return None if self.legal_moves() else Outcome(0, Ending.HOME, self.purses)


class CrownsTheLast(Coins):
    @property
    def outcome(self):
        found = super().outcome
        return found and replace(found, winner=found.places.index(max(found.places)))


class ForgetsItsSeats(Coins):
    options = {}  # noqa: RUF012


class ForgetsASeat(Coins):
    def _step(self, move):
        step = super()._step(move)
        return Step(move, replace(step.state, to_move=1 - self.to_move))


@dataclass(frozen=True)
class FullHand(Hand):
    more: object


def leaking(part):
    class Leaks(Guess):
        def view(self, seat):
            return FullHand(*vars(super().view(seat)).values(), part(self, seat))

    Leaks.__qualname__ = Leaks.__name__ = f"Leaks{len(globals())}"
    globals()[Leaks.__name__] = Leaks  # So that it can be pickled.
    return guess(Leaks)


@pytest.mark.parametrize(
    "game",
    [coins(), guess(), race(HidesItsSeed, secrets=True), race(ShowsItsDeal)],
    ids=lambda game: game.state_type.__name__,
)
def test_a_fair_game_passes_for_every_number_of_seats(game, monkeypatch):
    monkeypatch.setitem(GAMES, game.name, game)
    assert check_game(game) is None


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (race(Race), "players do not see, such as a seed.*secrets=True"),
        (race(RollsAfresh), "random|must always do the same"),
        (race(RollsFromASeed, start=lambda *_: RollsFromASeed(7)), "uses `random`"),
        (race(Race, secrets=True), "view.. gives the whole state"),
        (coins(GivesNoPlaces), "each of the 3 seats a place"),
        (coins(CrownsTheLast), "the winner must be the one seat in first place"),
        (coins(ForgetsItsSeats), "`options` must give players=2"),
        (coins(options=(), start=lambda *_: Coins((0, 0), 9, 0, 2)), "option named 'players'"),
        (coins(options=(number_option("players", 3, 1, 4),)), "from 2 to 8"),
        (coins(options=(Option("players", "red", str),)), "rename it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unfair_game_is_refused_at_load_and_by_the_contract_test(game, reason):
    with pytest.raises(Unfit, match=reason):
        vetted(game)
    with pytest.raises(BrokenContract, match=reason):
        check_game(game)


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (coins(ForgetsASeat), "with 3 players: seat 2 never gets a turn"),
        (coins(standings=lambda _state: (0, 0)), "with 3 players.*standings"),
        (guess(secrets=False), "say secrets=True"),
        (leaking(lambda state, _seat: [state]), "holds the whole state"),
        (leaking(lambda state, _seat: state.hidden), "a spectator holds more than its text"),
        (leaking(lambda state, seat: seat == 1 and state.hands), "seat 1 holds more"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_contract_test_finds_a_forgotten_seat_and_a_leak(game, fault):
    with pytest.raises(BrokenContract, match=fault):
        check_game(game)
