"""Ratings, one for each person, game and server, and the results behind them."""

from dataclasses import dataclass, replace
from itertools import combinations, takewhile
from typing import Self

from bot.core.timing import DAY
from bot.match.model import MatchView
from bot.match.parts import DUEL, Player
from rules.game import Seat

SETTLED_AFTER = 5
"""A rating from fewer games than this is provisional."""
OPPONENTS_FOR_A_PLACE = 3
DOUBTS = 2
"""A place goes by the rating less this many standard deviations."""
WEIGHTS = (1.0, 1.0, 0.5, 0.25)
"""What the games between two people count for, in turn. Any more within the span are unrated."""
UNPAID_REPEAT = 0.25
"""The most that a repeat counts for when one side is spared, and so can lose for nothing."""
SPAN = 30 * DAY
TABLES = "/tables"
Pair = tuple[Seat, Seat]


def has_rated_terms(match: MatchView) -> bool:
    is_fair = not (match.terms.custom or match.terms.assisted or match.terms.casual)
    has_people = len(match.seats) - len(match.seats.ais) > 1
    return is_fair and has_people and match.place.in_server and match.is_playable


def pool_of(match: MatchView) -> str:
    """What its ratings are kept under. A game's tables are rated apart from its duels."""
    return match.game + TABLES * match.seats.is_table


def pairs_in(match: MatchView) -> list[Pair]:
    """A match is rated as one game between each two of its people who are not partners."""
    pairs = combinations(match.seats.people, 2)
    return [(one, other) for one, other in pairs if other not in match.team_of(one)]


_POINTS_A_MU = 40


def _points(mu: float) -> int:
    """On the scale that chess players know: a newcomer has 1500."""
    return round(500 + _POINTS_A_MU * mu)


@dataclass(frozen=True)
class Rating:
    guild_id: int
    game: str
    user_id: int
    mu: float = 25.0
    sigma: float = 25 / 3
    games: int = 0
    opponents: int = 0

    @property
    def points(self) -> int:
        return _points(self.mu)

    @property
    def at_least(self) -> int:
        return _points(self.mu - DOUBTS * self.sigma)

    @property
    def games_needed(self) -> int:
        return max(SETTLED_AFTER - self.games, 0)

    @property
    def opponents_needed(self) -> int:
        return max(OPPONENTS_FOR_A_PLACE - self.opponents, 0)

    @property
    def is_provisional(self) -> bool:
        return bool(self.games_needed or self.opponents_needed)

    @property
    def seniority(self) -> int:
        """0 for a newcomer, 1 with the games for a place, and 2 with the opponents too."""
        return (not self.games_needed) + (not self.is_provisional)

    def without(self, gain: int) -> Self:
        return replace(self, mu=self.mu - gain / _POINTS_A_MU, games=self.games - 1)


@dataclass(frozen=True)
class Meetings:
    """How many rated games two people have begun since a moment."""

    since: float = 0
    begun: int = 0

    def as_of(self, now: float) -> Self:
        return self if self.begun and now < self.since + SPAN else replace(self, since=now, begun=0)


@dataclass(frozen=True)
class Stakes:
    """What a match counts for between two of its people."""

    weight: float = 1.0
    spared: Seat | None = None
    """The player with more seniority, or a second account could feed its owner."""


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
    channel_id: int
    game: str
    seat: Seat
    players: tuple[Player, ...]
    places: tuple[int, ...]
    change: Change | None

    @property
    def pool(self) -> str:
        return self.game + TABLES * (len(self.players) > DUEL)

    @property
    def won(self) -> bool | None:
        """None for a draw."""
        return None if set(self.places) == {1} else self.places[self.seat] == 1


@dataclass(frozen=True)
class Rank:
    place: int
    among: int


@dataclass(frozen=True)
class Leaderboard:
    game: str
    ranked: list[Rating]
    provisional: list[Rating]
    added: list[str]
    """What other features have to say."""
    members: int
    """How many have a rating, listed or not."""

    def __len__(self) -> int:
        return len(self.ranked) + len(self.provisional)

    def cut_to(self, most: int) -> Self:
        """A quarter of the room is kept for provisional players, if there are any."""
        provisional = self.provisional[: max(most - len(self.ranked), most // 4)]
        return replace(self, ranked=self.ranked[: most - len(provisional)], provisional=provisional)


@dataclass(frozen=True)
class Profile:
    user_id: int
    ratings: list[Rating]
    ranks: dict[str, Rank]
    results: list[Finished]
    """The latest first."""
    recent: list[Finished]
    """The few of them that may be named where the profile is shown."""

    def count(self, won: bool | None) -> int:
        return sum(result.won is won for result in self.results)

    @property
    def streak(self) -> list[Finished]:
        return list(takewhile(lambda result: result.won is self.results[0].won, self.results))

    @property
    def last_rated_game(self) -> str | None:
        return next((result.pool for result in self.results if result.change), None)

    def trail(self, game: str, games: int) -> list[int]:
        """The rating before so many of the latest rated games, and after each."""
        changes = [r.change for r in self.results if r.change and r.pool == game][:games][::-1]
        return (
            [changes[0].points - changes[0].gain, *(c.points for c in changes)] if changes else []
        )
