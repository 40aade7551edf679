"""The one interface that every game's positions share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import Generic, Self, TypeVar

from rules.phrases import InputError

Seat = int
SEATS = (0, 1)
LONGEST_MOVE = 40

S = TypeVar("S", covariant=True)


class IllegalMove(InputError):
    """A move that breaks a rule. The message names the rule."""


class UnreadableMove(IllegalMove):
    """Text that is not a move in this game's notation."""


class Reason(Enum):
    """Why a game ended. Each value reads as part of a sentence."""

    THREE_IN_A_ROW = "three in a row"
    BOARD_FULL = "the board is full"
    FLEET_SUNK = "the last ship is sunk"
    SIDE_EMPTY = "one side has run out of seeds"
    ZONE_EMPTY = "one zone is empty"
    NO_CAPTURES = "too many moves without a capture"
    TWO_PIECES = "the other side has two pieces left"
    BLOCKED = "the other side cannot move"
    MOVE_LIMIT = "the move limit is reached"
    BOXES_TAKEN = "all boxes are taken"


@dataclass(frozen=True)
class Outcome:
    winner: Seat | None
    reason: Reason
    scores: tuple[int, int] | None = None

    @classmethod
    def on_points(cls, scores: tuple[int, int], reason: Reason, tie: Seat | None = None) -> Self:
        """The higher score wins; equal scores go to `tie`."""
        winner = tie if scores[0] == scores[1] else int(scores[1] > scores[0])
        return cls(winner, reason, scores)


@dataclass(frozen=True)
class Step(Generic[S]):
    """A move as it is written, the state after it, and what it did in a few words."""

    move: str
    state: S
    remark: str = ""


class View(ABC):
    """What one seat, or a spectator, may know of a game."""

    to_move: Seat

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """The moves in written notation; empty once the game is over."""

    @property
    def scores(self) -> tuple[int, int] | None:
        """The running score, in games that keep one."""
        return None


class State(View):
    """An immutable position. Playing a move returns the next one."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @property
    def options(self) -> dict[str, object]:
        """The options that this game is played under."""
        return {}

    @abstractmethod
    def position(self) -> str:
        """One editable line from which `new_game` makes an equal state."""

    @abstractmethod
    def text(self, viewer: Seat | None = None) -> str:
        """The board in monospaced text, as that seat or a spectator may see it."""

    @abstractmethod
    def _step(self, move: str) -> Step[Self]:
        """Play a move that is in lower case and has no spaces, in an unfinished game."""

    def view(self, seat: Seat | None) -> View:
        """The state without the secrets that this seat may not see."""
        return self

    def step(self, move: str) -> Step[Self]:
        """Like `play`, but also gives the move's written form and what it did."""
        if self.outcome is not None:
            raise IllegalMove("the game is over")
        compact = "".join(str(move).split()).lower()
        if len(compact) > LONGEST_MOVE:
            raise UnreadableMove(f"{quoted(compact)} is too long to be a move")
        return self._step(compact)

    def play(self, move: str) -> Self:
        return self.step(move).state


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough to repeat in an error."""
    text = str(value)
    return repr(text if len(text) <= 24 else text[:24] + "…")
