"""Ratings, one for each person, game and server, and the results behind them."""

from dataclasses import dataclass
from itertools import takewhile

from bot.match.model import MatchView
from bot.match.parts import Player
from rules import Level

SETTLED_AFTER = 5
"""A rating from fewer games than this is provisional."""


def could_be_rated(match: MatchView) -> bool:
    return match.place.in_server and match.is_playable and bool(match.seats.people)


def is_rated(match: MatchView) -> bool:
    """An AI cannot decline odd options, so they would be a way to farm its rating."""
    if not could_be_rated(match) or match.terms.custom or match.terms.assisted:
        return False
    return not (match.seats.ais and match.rules.is_lottery(match.options))


@dataclass(frozen=True)
class Rating:
    guild_id: int
    game: str
    user_id: int
    mu: float = 25.0
    sigma: float = 25 / 3
    games: int = 0

    @property
    def points(self) -> int:
        """On the scale that chess players know: a newcomer has 1500."""
        return round(500 + 40 * self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED_AFTER


@dataclass(frozen=True)
class Change:
    """What one match did to a player's rating."""

    seat: int
    user_id: int
    points: int
    gain: int


@dataclass(frozen=True)
class Finished:
    """One result, from one player's side."""

    match_id: int
    game: str
    won: bool | None
    """None for a draw."""
    opponent: Player
    rated: bool


@dataclass(frozen=True)
class Profile:
    user_id: int
    ratings: list[Rating]
    results: list[Finished]
    """The latest first."""

    def count(self, won: bool | None) -> int:
        return sum(result.won is won for result in self.results)

    @property
    def streak(self) -> list[Finished]:
        return list(takewhile(lambda result: result.won is self.results[0].won, self.results))

    @property
    def best_beaten(self) -> dict[str, Level]:
        """In each game, in a rated match."""
        rated_wins = (result for result in self.results if result.won and result.rated)
        wins = [(win.game, win.opponent.level) for win in rated_wins if win.opponent.level]
        return dict(sorted(wins, key=lambda win: list(Level).index(win[1])))
