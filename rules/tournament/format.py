"""What every format is given, and what it must answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import ClassVar, NamedTuple

from rules.tournament.scoring import DRAW, SHARE, WIN, Result, Standing
from rules.tournament.totals import Counted, Total


@dataclass(frozen=True)
class Meeting:
    """A game, or with no `second` a bye. Its times are seconds from the event's start."""

    first: int
    second: int | None
    round: int = 0
    """From 1, in a format that has rounds."""
    result: Result | None = None
    forfeit: bool = False
    """It was decided by someone's absence, and not at the board."""
    began: float = 0
    ended: float = 0
    contested: bool = False
    """Both had moved, so it was played even if it ended in a forfeit."""
    called_off: bool = False
    """It is void because the event was stopped."""
    resigned_by: int | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def was_played(self) -> bool:
        has_result = self.result not in (None, Result.VOID)
        return has_result and self.second is not None and (self.contested or not self.forfeit)


class Length(NamedTuple):
    """How the host says how long an event is."""

    unit: str
    default: int
    most: int


ROUNDS, MINUTES = Length("rounds", 5, 15), Length("minutes", 60, 360)


@dataclass(frozen=True)
class Format(ABC):
    """An event at one moment. Entrants are numbered by seed, and latecomers follow."""

    entrants: int
    meetings: Sequence[Meeting] = ()
    length: int = 0
    left: Set[int] = frozenset()
    """Who has gone for good. They stand last, and win nothing."""
    away: Set[int] = frozenset()
    """Who is not to be paired just now."""
    ais: Set[int] = frozenset()
    elapsed: float = 0
    totals: Sequence[Total] = ()
    """In a format that `keeps_totals`, these can stand in for all but the latest meetings."""
    apart: Set[tuple[int, int]] = frozenset()
    """Pairs who are not to meet, the lower number first. Only an arena can heed it."""

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    tie_breaks: ClassVar[str]
    tie_break_initials: ClassVar[str] = "SB"
    fewest: ClassVar[int] = 2
    most: ClassVar[int] = 256
    measure: ClassVar[Length | None] = None
    is_seeded: ClassVar[bool] = True
    shows_seeds: ClassVar[bool] = False
    """Whether a seed can decide a result, so that entrants should know theirs."""
    is_drop_in: ClassVar[bool] = False
    """Whether people may come and go while it runs."""
    keeps_totals: ClassVar[bool] = False
    """Whether there can be any number of games, and it needs only each entrant's latest."""
    searches: ClassVar[bool] = False
    """Whether `pair` is too heavy for an event loop. Nothing else may be."""

    @abstractmethod
    def pair(self) -> list[Meeting]:
        """What to add to the meetings now. A bye or a walkover comes with its result."""

    @abstractmethod
    def longest(self, game: float) -> float:
        """The most seconds that it can take, if no game takes more than these."""

    @property
    def can_pair(self) -> bool:
        """Whether `pair` would give anything."""
        return bool(self.pair())

    @property
    def is_finished(self) -> bool:
        return not self.busy and not self.can_pair

    @property
    def admits_latecomers(self) -> bool:
        return False

    @property
    def next_look(self) -> float | None:
        """When the passing of time alone will next change an answer."""
        return None

    @property
    def games_in_all(self) -> tuple[int, int] | None:
        """How many are decided and how many there will be, where that is known."""
        return None

    def is_out(self, entrant: int) -> bool:
        """Whether they have been beaten, in a format where that is the end."""
        return False

    def has_games_left(self, entrant: int) -> bool:
        """Whether they may yet be paired again."""
        return not self.is_out(entrant)

    def following_from(self, index: int) -> list[int]:
        """The later meetings that another result for this one would undo."""
        return []

    @property
    def decided_by_seed(self) -> dict[int, Meeting]:
        """For each entrant who went out only for being the lower seed, their last game."""
        return {}

    def merit(self, row: Standing) -> tuple[float, ...]:
        """What the table is sorted by, the greatest first."""
        return row.points, row.sonneborn_berger

    def tie_break(self, row: Standing) -> float | None:
        """The one to show in a table."""
        return row.sonneborn_berger

    @cached_property
    def round(self) -> int:
        return max((meeting.round for meeting in self.meetings), default=0)

    @cached_property
    def busy(self) -> set[int]:
        return {who for game in self.meetings if game.result is None for who in game.players}

    @cached_property
    def free(self) -> list[int]:
        unavailable = self.busy.union(self.left, self.away)
        return [entrant for entrant in range(self.entrants) if entrant not in unavailable]

    @cached_property
    def history(self) -> list[list[Meeting]]:
        """Each entrant's meetings, in order."""
        history: list[list[Meeting]] = [[] for _ in range(self.entrants)]
        for meeting in self.meetings:
            for entrant in meeting.players:
                history[entrant].append(meeting)
        return history

    @cached_property
    def records(self) -> Sequence[Total]:
        """What each entrant has played and won, leaving the tie-breaks aside."""
        if self.totals:
            return self.totals
        totals = [Total() for _ in range(self.entrants)]
        for meeting in self.meetings:
            if meeting.second is not None and (result := self.counted(meeting)):
                for seat, entrant in enumerate(meeting.players):
                    against_ai = meeting.players[1 - seat] in self.ais
                    totals[entrant].count(Counted(result, meeting.was_played), seat, against_ai)
        return totals

    def counted(self, meeting: Meeting) -> Result | None:
        """A forfeit between two who have both left is void, whichever of them left first."""
        if meeting.forfeit and all(entrant in self.left for entrant in meeting.players):
            return Result.VOID
        return meeting.result

    @cached_property
    def rows(self) -> list[Standing]:
        """Each entrant's score, before places are given."""
        if self.totals:
            return [
                Standing(0, entrant, t.points, t.wins, t.draws, t.losses, t.sonneborn_berger)
                for entrant, t in enumerate(self.totals)
            ]
        scored: list[list[tuple[int | None, int]]] = [[] for _ in range(self.entrants)]
        for meeting in self.meetings:
            if (result := self.counted(meeting)) and result is not Result.VOID:
                scored[meeting.first].append((meeting.second, result.value[0]))
                if meeting.second is not None:
                    scored[meeting.second].append((meeting.first, result.value[1]))
        points = [sum(got for _, got in games) for games in scored]
        rows = []
        for entrant, games in enumerate(scored):
            wins, draws, losses = map([got for _, got in games].count, (WIN, DRAW, 0))
            met = [(points[other], SHARE[got]) for other, got in games if other is not None]
            tie_breaks = sum(theirs * part for theirs, part in met), sum(p for p, _ in met)
            rows.append(Standing(0, entrant, points[entrant], wins, draws, losses, *tie_breaks))
        return rows

    def table(self) -> list[Standing]:
        def merit(row: Standing) -> tuple[float, ...]:
            return row.entrant not in self.left, *self.merit(row)

        table: list[Standing] = []
        for _, tied in groupby(sorted(self.rows, key=merit, reverse=True), merit):
            place = len(table) + 1
            table += [replace(row, place=place) for row in tied]
        return table

    def leaders(self) -> list[int]:
        firsts = (row.entrant for row in self.table() if row.place == 1)
        return [e for e in firsts if e not in self.left and not self.is_out(e)]

    def winners(self) -> list[int]:
        """Nobody wins on byes and forfeits alone."""
        return [entrant for entrant in self.leaders() if self.records[entrant].played]


def walkover(first: int, second: int, round: int, absent: Set[int]) -> Meeting:
    gone = first in absent, second in absent
    result = Result.VOID if all(gone) else Result.won_by(int(gone[0]))
    return Meeting(first, second, round, result, forfeit=True)
