"""One game of a tournament. Its result is that of its match, unless there is a verdict."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.tournament import Meeting, Result
from rules.tournament.totals import Counted


class Grounds(StrEnum):
    """Why a game has a result that is not its match's."""

    ABSENCE = "absence"
    """A bye, a no-show, or a player who has left."""
    REMOVAL = "removal"
    RULING = "ruling"
    OVERTIME = "overtime"
    CALLED_OFF = "called-off"
    UNFINISHED = "unfinished"
    """The event's time was up. Its players may finish it for its own sake, if both have moved."""
    ANNULLED = "annulled"
    """The result that led to this pairing was corrected."""


class Verdict(NamedTuple):
    result: Result
    grounds: Grounds


class Holding(NamedTuple):
    """Which game of which tournament a match is."""

    tournament_id: int
    number: int
    format: str
    verdict: Verdict | None


class Proposal(NamedTuple):
    """A correction that players are asked to confirm. Its buttons carry it."""

    number: int
    rulings: int
    """How many the game had had, so that no old proposal undoes a later ruling."""
    result: Result
    awaited: tuple[int, ...]
    """Seats."""


@dataclass(frozen=True)
class Board:
    """A game's match, as far as the tournament is concerned."""

    match_id: int
    channel_id: int
    message_id: int | None
    began_at: float
    moved: frozenset[int] = frozenset()
    ended_at: float | None = None
    result: Result | None = None
    resigned: int | None = None
    """The seat that did."""
    back_by: float | None = None
    """Until when its clock waited for players who were last called back to it."""

    @property
    def both_have_moved(self) -> bool:
        return self.moved == {0, 1}


@dataclass(frozen=True)
class Game:
    number: int
    round: int
    players: tuple[int, ...]
    """The entrants by seat, or for a bye only one."""
    verdict: Verdict | None = None
    board: Board | None = None
    rulings: int = 0
    tallied: Counted | None = None
    """How it stands in an arena's totals."""
    is_shelved: bool = False
    """It is read only when asked for."""

    @property
    def result(self) -> Result | None:
        decided_by = self.verdict or self.board
        return decided_by.result if decided_by else None

    @property
    def is_contested(self) -> bool:
        return self.board is not None and self.board.both_have_moved

    @property
    def is_annulled(self) -> bool:
        return self.verdict is not None and self.verdict.grounds is Grounds.ANNULLED

    @property
    def is_forfeit(self) -> bool:
        """So is any result from before both had moved, such as a resignation."""
        if self.verdict and self.verdict.grounds in (Grounds.ABSENCE, Grounds.REMOVAL):
            return True
        return not self.is_contested and self.result not in (None, Result.VOID)

    def meeting(self, elapsed: Callable[[float], float]) -> Meeting:
        first, *other = self.players
        board, began, ended = self.board, 0.0, 0.0
        if board:
            began, ended = elapsed(board.began_at), elapsed(board.ended_at or board.began_at)
        called_off = self.verdict is not None and self.verdict.grounds is Grounds.CALLED_OFF
        facts = self.round, self.result, self.is_forfeit, began, ended, self.is_contested
        resigned_by = self.players[board.resigned] if board and board.resigned is not None else None
        return Meeting(first, other[0] if other else None, *facts, called_off, resigned_by)
