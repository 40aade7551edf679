"""The rules, notation and text board of Tic-tac-toe."""

from dataclasses import dataclass, replace
from typing import Self

from rules import position
from rules.game import (
    IllegalMove,
    Outcome,
    Reason,
    Seat,
    State,
    Step,
    UnreadableMove,
    quoted,
)
from rules.phrases import InputError, phrase

MARKS = ("x", "o")
FREE = "."
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

_CELLS = {
    name: cell
    for cell in range(9)
    for column, row in [("abc"[cell % 3], cell // 3 + 1)]
    for name in (str(cell + 1), f"{column}{row}", f"{row}{column}")
}


@dataclass(frozen=True)
class TicTacToeState(State):
    cells: str = FREE * 9
    to_move: Seat = 0

    @classmethod
    def from_position(cls, words: list[str]) -> Self:
        board, mover = position.fields(words, 1, ("",), "x.o/.x./... o")
        cells = position.grid(board, [3, 3, 3], "xo.")
        lead = cells.count("x") - cells.count("o")
        if abs(lead) > 1:
            raise InputError(phrase("one side has two or more marks more than the other"))
        state = cls(cells, position.seat(mover, MARKS) if mover else int(lead > 0))
        if lead and state.to_move != int(lead > 0):
            raise InputError(
                phrase("the side with more marks has just moved, so it cannot be to move")
            )
        if state.completed_line(state.to_move):
            raise InputError(phrase("the side to move already has three in a row"))
        return state

    def completed_line(self, seat: Seat) -> tuple[int, int, int] | None:
        mark, cells = MARKS[seat], self.cells
        for line in LINES:
            if mark == cells[line[0]] == cells[line[1]] == cells[line[2]]:
                return line
        return None

    @property
    def options(self) -> dict[str, object]:
        marked = 9 - self.cells.count(FREE)
        return {"first": (self.to_move + marked) % 2}

    @property
    def outcome(self) -> Outcome | None:
        for seat in (0, 1):
            if self.completed_line(seat):
                return Outcome(seat, Reason.THREE_IN_A_ROW)
        return None if FREE in self.cells else Outcome(None, Reason.BOARD_FULL)

    def free_cells(self) -> list[int]:
        return [cell for cell, mark in enumerate(self.cells) if mark == FREE]

    def legal_moves(self) -> list[str]:
        return [] if self.outcome else [str(cell + 1) for cell in self.free_cells()]

    def marked(self, cell: int) -> Self:
        cells = self.cells[:cell] + MARKS[self.to_move] + self.cells[cell + 1 :]
        return replace(self, cells=cells, to_move=1 - self.to_move)

    def _step(self, move: str) -> Step[Self]:
        cell = _CELLS.get(move)
        if cell is None:
            raise UnreadableMove(
                phrase("{text} is not a cell; cells are 1 to 9, or a1 to c3", text=quoted(move))
            )
        if self.cells[cell] != FREE:
            raise IllegalMove(phrase("cell {cell} is taken", cell=cell + 1))
        return Step(str(cell + 1), self.marked(cell))

    def position(self) -> str:
        return f"{position.rows(self.cells, [3, 3, 3])} {MARKS[self.to_move]}"

    def text(self, viewer: Seat | None = None) -> str:
        shown = [str(n) if mark == FREE else mark.upper() for n, mark in enumerate(self.cells, 1)]
        return "\n───┼───┼───\n".join(" " + " │ ".join(shown[n : n + 3]) for n in (0, 3, 6))
