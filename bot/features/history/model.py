"""Lists of finished games, who may see them, and their pages."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.match.model import Match, MatchFacts
from bot.ui.refusal import Refusal

PAGE_SIZE = 6


class Audience(StrEnum):
    UNASKED = "unasked"
    """Until Discord has been asked about its channel, a game counts as private."""
    PRIVATE = "private"
    PUBLIC = "public"


class Outcome(StrEnum):
    """What a game adds to the record between two people. The first has the lower id."""

    NONE = ""
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"


class Listing(NamedTuple):
    """The games in which all these people played. With no people, it is the server's."""

    guild_id: int
    people: frozenset[int]
    audience: Audience


class Filter(NamedTuple):
    """What a member has asked for. There is no opponent without a user."""

    user_id: int = 0
    opponent_id: int = 0
    game: str = ""

    @property
    def people(self) -> frozenset[int]:
        return frozenset({self.user_id, self.opponent_id} - {0})


class Way(StrEnum):
    """How a page is found. These are stored in buttons."""

    NEWEST = "n"
    NEWER = "<"
    FROM = "="
    OLDER = ">"
    OLDEST = "o"


class Cursor(NamedTuple):
    """A page is found from a game beside it, so the last is as quick to find as the first."""

    way: Way = Way.NEWEST
    match_id: int = 0
    number: int = 1


class Tally(NamedTuple):
    by_game: Counter[str]
    by_outcome: Counter[Outcome]


class Record(NamedTuple):
    user_id: int
    opponent_id: int
    wins: int
    losses: int
    draws: int

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws


def record_from(tally: Tally, user_id: int, opponent_id: int) -> Record:
    wins, losses = tally.by_outcome[Outcome.FIRST], tally.by_outcome[Outcome.SECOND]
    if user_id > opponent_id:
        wins, losses = losses, wins
    return Record(user_id, opponent_id, wins, losses, tally.by_outcome[Outcome.DRAW])


@dataclass
class Page:
    wanted: Filter
    tally: Tally
    matches: list[Match]
    number: int = 1
    has_older: bool = False
    ends: tuple[int, int] = (0, 0)
    """Its newest and oldest matches, from which the pages beside it are found."""
    is_partial: bool = False
    """Discord has yet to say whether some games of other people are public."""

    @property
    def total(self) -> int:
        by_game = self.tally.by_game
        return by_game[self.wanted.game] if self.wanted.game else by_game.total()

    @property
    def pages(self) -> int:
        return max(-(-self.total // PAGE_SIZE), 1)


def was_played(match: MatchFacts) -> bool:
    """Whether it is over, and has a move or a result to show for it."""
    result = match.result
    return result is not None and match.has_begun and bool(match.progress.plies or result.places)


def outcome_for(match: MatchFacts, people: Collection[int]) -> Outcome:
    result = match.result
    if match.seats.is_table or len(people) != len(match.seats) or not (result and result.places):
        return Outcome.NONE
    if result.winner is None:
        return Outcome.DRAW
    return Outcome.FIRST if match.seats.people[result.winner] == min(people) else Outcome.SECOND


class HistoryRefusal(Refusal): ...


class OwnOpponent(HistoryRefusal): ...


class NothingToExport(HistoryRefusal): ...


class ExportUnderWay(HistoryRefusal): ...


class CannotAttach(HistoryRefusal): ...
