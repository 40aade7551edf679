"""A member's attempts and record, and a server's post and table."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.features.puzzles import days
from rules import State

TRIES = 3
"""A puzzle is lost at this many wrong moves, and scores a point for each that was spared."""
NO_DAY = 0
"""The day of a puzzle at the member's own level."""


class Offer(NamedTuple):
    """What a place allows, and how its boards look."""

    games: tuple[str, ...]
    is_pictured: bool


NOTHING = Offer((), False)


class Mistake(NamedTuple):
    ply: int
    moves: list[str]
    """Several, if one tap made them."""
    refutation: list[str]


@dataclass
class Attempt:
    user_id: int
    game: str
    day: int
    guild_id: int
    """Whose fleet is hunted. 0 outside servers, and for a puzzle, which is the same everywhere."""
    number: int = 0
    """The puzzle's. A hunt has none."""
    closes_at: float = 0
    offer: Offer = NOTHING
    """As it was where the attempt was last opened."""
    moves: list[str] = field(default_factory=list)
    """The line so far, both sides' together; or the shots."""
    mistakes: list[Mistake] = field(default_factory=list)
    score: int | None = None
    id: int = 0

    @property
    def revision(self) -> int:
        return len(self.moves) + len(self.mistakes)

    @property
    def is_daily(self) -> bool:
        return self.day != NO_DAY

    @property
    def is_hunt(self) -> bool:
        return not self.number

    @property
    def is_over(self) -> bool:
        return self.score is not None

    @property
    def tried_here(self) -> list[Mistake]:
        """The wrong moves made in the position as it stands."""
        return [mistake for mistake in self.mistakes if mistake.ply == len(self.moves)]

    @property
    def tries_left(self) -> int:
        return TRIES - len(self.mistakes)


@dataclass
class Streak:
    runs: list[tuple[int, int]] = field(default_factory=list)
    """The first and last days of the latest runs. A member of servers in several time zones may
    play days out of order, so a gap can still be filled."""
    best: int = 0

    def add(self, day: int) -> None:
        joined = [(first, last) for first, last in self.runs if first - 1 <= day <= last + 1]
        ends = [day, *(end for run in joined for end in run)]
        oldest = day - days.FURTHEST_APART - 2
        apart = [run for run in self.runs if run not in joined and run[1] >= oldest]
        self.runs = sorted([*apart, (min(ends), max(ends))])
        self.best = max(self.best, max(ends) - min(ends) + 1)

    def length(self, today: int) -> int:
        """It stands until a whole day has been missed."""
        horizon = today + days.FURTHEST_APART
        live = (last - first + 1 for first, last in self.runs if today - 1 <= last <= horizon)
        return max(live, default=0)


@dataclass
class Skill:
    steps: int = 0
    recent: list[int] = field(default_factory=list)
    """The numbers of the puzzles last given, so that none comes again soon."""


@dataclass
class Solver:
    user_id: int
    zone: str = days.DEFAULT_ZONE
    """That of the server where they last played. It is their day outside servers."""
    streak: Streak = field(default_factory=Streak)
    skills: dict[str, Skill] = field(default_factory=dict)
    seen_on: int = 0

    def skill(self, game: str) -> Skill:
        return self.skills.setdefault(game, Skill())


class Standing(NamedTuple):
    place: int
    user_id: int
    score: int


class Ranking(NamedTuple):
    top: list[Standing]
    own: Standing | None
    size: int


class Tables(NamedTuple):
    today: int
    zone: str
    week: Ranking
    last_week: Ranking | None
    """If the day that was asked about lies in it."""
    day: int
    hunt: Ranking | None
    """That day's. None while Battleship is switched off."""


class Progress(NamedTuple):
    """An attempt, with all that its screen shows."""

    attempt: Attempt
    start: State
    same_day: list[Attempt]
    solver: Solver
    today: int
    zone: str
    """That of the place where it is shown, as `today` is."""
    ranking: Ranking | None
    """Of a finished hunt in a server."""


class Trouble(StrEnum):
    GONE = "gone"
    FORBIDDEN = "forbidden"
    SETTINGS = "settings"


@dataclass
class Post:
    guild_id: int
    hour: int = 9
    channel_id: int | None = None
    parent_id: int | None = None
    due_at: float | None = None
    """None while it is switched off."""
    posted_day: int = 0
    unsure_since: float | None = None
    """When the post of `posted_day` was first sent, until it is known to have arrived."""
    tries: int = 0
    refusals: int = 0
    """The days in a row on which Discord has forbidden it."""
    trouble: Trouble | None = None

    def next_at(self, now: float, zone: str) -> float:
        """When the first day that has had no post is owed one. Days gone by are owed nothing."""
        day = max(days.day_at(now, zone), self.posted_day + 1)
        return days.moment_of(day, zone, self.hour)
