"""The one interface that every game's positions share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, Self, TypeVar

from rules.phrases import InputError, Phrase, phrase

Seat = int
MOST_SEATS = 8
LONGEST_MOVE = 40

S = TypeVar("S", covariant=True)


class IllegalMove(InputError):
    """A move that breaks a rule. The message names the rule."""


class UnreadableMove(IllegalMove):
    """Text that is not a move in this game's notation."""


class Reason(Enum):
    """Why a game ended. Each value reads as part of a sentence."""

    THREE_IN_A_ROW = phrase("three in a row")
    BOARD_FULL = phrase("the board is full")
    FLEET_SUNK = phrase("the last ship is sunk")
    SIDE_EMPTY = phrase("one side has run out of seeds")
    ZONE_EMPTY = phrase("one zone is empty")
    NO_CAPTURES = phrase("too many moves without a capture")
    TWO_PIECES = phrase("the other side has two pieces left")
    BLOCKED = phrase("the other side cannot move")
    MOVE_LIMIT = phrase("the move limit is reached")
    BOXES_TAKEN = phrase("all boxes are taken")


@dataclass(frozen=True, init=False)
class Outcome:
    winner: Seat | None
    """The one seat in first place, or None where that is shared."""
    reason: Enum
    """A `Reason`, or a member of any enum whose values are phrases."""
    scores: tuple[int, ...] | None
    places: tuple[int, ...]
    """Each seat's place, from 1. Equal seats share one."""

    def __init__(
        self,
        winner: Seat | None,
        reason: Enum,
        scores: tuple[int, ...] | None = None,
        places: Sequence[int] | None = None,
    ) -> None:
        """A game of more than two gives `places`. For two, they follow from `winner`."""
        if places is None:
            places = (1, 1) if winner is None else (1, 2) if winner == 0 else (2, 1)
        vars(self).update(winner=winner, reason=reason, scores=scores, places=tuple(places))

    @classmethod
    def by_places(
        cls, places: Sequence[int], reason: Enum, scores: tuple[int, ...] | None = None
    ) -> Self:
        return cls(places.index(1) if places.count(1) == 1 else None, reason, scores, places)

    @classmethod
    def on_points(cls, scores: tuple[int, ...], reason: Enum, tie: Seat | None = None) -> Self:
        """A higher score places higher. If `tie` shares the top score, it alone is first."""
        best = max(scores)
        merits = [(score, seat == tie and score == best) for seat, score in enumerate(scores)]
        places = [1 + sum(other > own for other in merits) for own in merits]
        return cls.by_places(places, reason, scores)


Fact = int | str


class Remark(Phrase):
    """What a move did. Its kind and facts are in no language, so they are what is stored."""

    kind: str
    facts: tuple[Fact, ...]

    def __new__(cls, kind: str, facts: tuple[Fact, ...], words: Phrase) -> Self:
        self = super().__new__(cls, words.template, words.plural, words.values, words.context)
        self.kind, self.facts = kind, facts
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.kind, self.facts, Phrase(self.template, self.plural, self.values, self.context)


class Remarks:
    """A game's kinds of remark, each with the function that puts its facts into words."""

    def __init__(self, **wordings: Callable[..., Phrase]) -> None:
        self._wordings = wordings
        self._made: dict[tuple[str, tuple[Fact, ...]], Remark] = {}

    def make(self, kind: str, *facts: Fact) -> Remark:
        """Each is worded only once, since moves are played far more often than they are shown."""
        if (kind, facts) not in self._made:
            self._made[kind, facts] = Remark(kind, facts, self._wordings[kind](*facts))
        return self._made[kind, facts]

    def read(self, kind: str, facts: Sequence[Fact]) -> str:
        """A stored remark. One that this version of the game does not know is left unsaid."""
        try:
            return self.make(kind, *facts)
        except (LookupError, TypeError):
            return ""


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
    def scores(self) -> tuple[int, ...] | None:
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

    def revealed(self) -> View:
        """With every secret in the open, for when a match is over."""
        return self.view(None)

    def step(self, move: str) -> Step[Self]:
        """Like `play`, but also gives the move's written form and what it did."""
        if self.outcome is not None:
            raise IllegalMove(phrase("the game is over"))
        compact = compacted(str(move))
        if len(compact) > LONGEST_MOVE:
            raise UnreadableMove(phrase("{text} is too long to be a move", text=quoted(compact)))
        try:
            return self._step(compact)
        except ValueError as error:
            # A game may just call int() on the text. If the move is legal, the game is at fault.
            if isinstance(error, IllegalMove) or compact in map(compacted, self.legal_moves()):
                raise
            raise IllegalMove(phrase("{text} is not a legal move", text=quoted(compact))) from error

    def play(self, move: str) -> Self:
        return self.step(move).state


def compacted(move: str) -> str:
    """A move as `_step` takes it."""
    return "".join(move.split()).lower()


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough to repeat in an error."""
    text = str(value)
    return repr(text if len(text) <= 24 else text[:24] + "…")
