"""The rules of Connect Four."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Self

from rules import IllegalMove, InputError, Outcome, State, Step, UnreadableMove
from rules.game import quoted
from rules.phrases import phrase
from rules.position import grid

WIDTH, HEIGHT = 7, 6
COLUMNS = tuple("1234567")
MARKS, FREE = "xo", "."

Cell = tuple[int, int]
"""A column from the left and a row from the bottom, each counted from 0."""


def _bit(column: int, row: int) -> int:
    """Each column has a spare bit on top, so that no line runs on into the next column."""
    return 1 << (HEIGHT + 1) * column + row


_AS_WRITTEN = [(column, row) for row in reversed(range(HEIGHT)) for column in range(WIDTH)]
_FULL = sum(_bit(*cell) for cell in _AS_WRITTEN)
_DIRECTIONS = (1, HEIGHT, HEIGHT + 1, HEIGHT + 2)


class Ending(Enum):
    FOUR = phrase("four in a row")
    FULL = phrase("the board is full")


def _in_fours(discs: int) -> int:
    """Those of the discs that stand in a line of four."""
    found = 0
    for step in _DIRECTIONS:
        if first := discs & discs >> step & discs >> 2 * step & discs >> 3 * step:
            found |= first | first << step | first << 2 * step | first << 3 * step
    return found


@dataclass(frozen=True)
class ConnectFourState(State):
    discs: tuple[int, int] = (0, 0)
    """Each seat's, as bits."""
    to_move: int = 0

    @classmethod
    def from_position(cls, words: list[str]) -> Self:
        written = grid("".join(words), [WIDTH] * HEIGHT, MARKS + FREE)
        cells = dict(zip(_AS_WRITTEN, written, strict=True))
        x, o = (sum(_bit(*cell) for cell in cells if cells[cell] == mark) for mark in MARKS)
        to_move = x.bit_count() - o.bit_count()
        if to_move not in (0, 1) or _in_fours((x, o)[to_move]):
            raise InputError(
                phrase("x starts, the sides take turns, and play stops at four in a row")
            )
        if (x | o) >> 1 & _FULL & ~(x | o):
            raise InputError(phrase("a disc cannot hang over a gap"))
        return cls((x, o), to_move)

    @cached_property
    def outcome(self) -> Outcome | None:
        if _in_fours(self.discs[1 - self.to_move]):
            return Outcome(1 - self.to_move, Ending.FOUR)
        return Outcome(None, Ending.FULL) if sum(self.discs) == _FULL else None

    def height(self, column: int) -> int:
        return (sum(self.discs) & _bit(column, HEIGHT) - _bit(column, 0)).bit_count()

    def owner(self, cell: Cell) -> int | None:
        return next((seat for seat, own in enumerate(self.discs) if own & _bit(*cell)), None)

    def top(self, move: str) -> Cell:
        """Where the disc lies that was last dropped into this column."""
        column = COLUMNS.index(move)
        return column, self.height(column) - 1

    def winning_cells(self) -> list[Cell]:
        fours = _in_fours(self.discs[1 - self.to_move])
        return [cell for cell in _AS_WRITTEN if fours & _bit(*cell)]

    def legal_moves(self) -> list[str]:
        taken = _FULL if self.outcome else sum(self.discs)
        return [name for column, name in enumerate(COLUMNS) if not taken & _bit(column, HEIGHT - 1)]

    def _step(self, move: str) -> Step["ConnectFourState"]:
        if move not in COLUMNS:
            raise UnreadableMove(
                phrase("{text} is not a column; columns are 1 to 7", text=quoted(move))
            )
        column = COLUMNS.index(move)
        if (row := self.height(column)) == HEIGHT:
            raise IllegalMove(phrase("column {move} is full", move=move))
        (x, o), disc = self.discs, _bit(column, row)
        discs = (x, o | disc) if self.to_move else (x | disc, o)
        return Step(move, ConnectFourState(discs, 1 - self.to_move))

    def rows(self) -> list[str]:
        """From the top."""
        marks = "".join(
            FREE if seat is None else MARKS[seat] for seat in map(self.owner, _AS_WRITTEN)
        )
        return [marks[start : start + WIDTH] for start in range(0, len(marks), WIDTH)]

    def position(self) -> str:
        return "/".join(self.rows())

    def text(self, viewer: int | None = None) -> str:
        return "\n".join(" ".join(row).upper() for row in (*self.rows(), COLUMNS))
