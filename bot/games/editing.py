"""Setting a position up by touch. A game with no editor is set up by its position line."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from rules import State
from rules.game import Seat
from rules.plugins import Plugins, Unfit
from rules.registry import OUR_GAMES

S = TypeVar("S", bound=State)
_OURS = [name for name in OUR_GAMES if name not in ("battleship", "hunt")]
"""A hidden fleet is set up by its position line."""


class Tool(NamedTuple):
    """What a tap puts on the board."""

    label: str
    seat: Seat | None = None
    """Whose piece it is. The page then shows that side's mark."""


class Count(NamedTuple):
    """A number that has no place to tap, such as the pieces in a side's hand."""

    label: str
    values: Sequence[int]
    """By seat."""
    most: int


class Editor(Generic[S]):
    """Its states may be impossible. The game's reader judges them by their position lines."""

    chooses_mover = True
    """False if the pieces say whose turn it is."""

    def tools(self, state: S) -> Sequence[Tool]:
        raise NotImplementedError

    def spots(self, state: S) -> Mapping[str, str]:
        """The scene's spots that can be tapped, each with what a screen reader calls it."""
        raise NotImplementedError

    def touched(self, state: S, spot: str, tool: int) -> S:
        """A piece that is put on its like takes that away."""
        raise NotImplementedError

    def cleared(self, state: S) -> S:
        raise NotImplementedError

    def count(self, state: S) -> Count | None:
        return None

    def with_count(self, state: S, seat: Seat, value: int) -> S:
        raise NotImplementedError

    def with_mover(self, state: Any, seat: Seat) -> S:
        changed: S = replace(state, to_move=seat)
        return changed


def seat_tools(marks: Sequence[str]) -> list[Tool]:
    return [Tool(mark, seat) for seat, mark in enumerate(marks)]


def toggled(cells: str, index: int, piece: str, free: str) -> str:
    return cells[:index] + (free if cells[index] == piece else piece) + cells[index + 1 :]


def _admitted(_name: str, found: object) -> Editor[Any]:
    if not isinstance(found, Editor):
        raise Unfit("it is not an instance of bot.games.editing.Editor")
    return found


EDITORS: Plugins[Editor[Any]] = Plugins(
    "gamenight.editors", _admitted, {name: f"bot.games.{name}.editor:EDITOR" for name in _OURS}
)
