"""Tic-tac-toe: free cells show their numbers."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.pictures.colours import LABEL, LAST, SIDES, TILE, blend
from bot.pictures.picture import Picture, Turn, listed
from bot.ui.words import _, say
from rules.game import SEATS
from rules.tictactoe import GAME
from rules.tictactoe.state import FREE, MARKS, TicTacToeState

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_PITCH, _GAP = 168, 14
_SIDE = 3 * _PITCH + 3 * _GAP


class TicTacToePicture(Picture[TicTacToeState]):
    def size(self, view: TicTacToeState) -> tuple[int, int]:
        return _SIDE, _SIDE

    def paint(self, canvas: "Canvas", view: TicTacToeState, last: Turn) -> None:
        winning = {cell for seat in SEATS for cell in view.completed_line(seat) or ()}
        tile = _PITCH - _GAP
        for cell, mark in enumerate(view.cells):
            at = _SIDE // 2 + (cell % 3 - 1) * _PITCH, _SIDE // 2 + (cell // 3 - 1) * _PITCH
            if mark == FREE:
                canvas.box(at, tile, tile, TILE, 22)
                canvas.text(at, cell + 1, 44, blend(TILE, LABEL, 0.75))
                continue
            seat = MARKS.index(mark)
            ground, ink = (SIDES[seat], TILE) if cell in winning else (TILE, SIDES[seat])
            canvas.box(at, tile, tile, ground, 22)
            canvas.mark(at, GAME.sides[seat], 50, ink)
            if str(cell + 1) in last.moves:
                canvas.frame(at, tile + 6, tile + 6, LAST, 25, 7)

    def sentences(self, view: TicTacToeState) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        cells = [
            # Translators: for a screen reader: that cell is empty.
            _("{cell} free", cell=number) if mark == FREE else mark.upper()
            for number, mark in enumerate(view.cells, 1)
        ]
        yield _("Top row: {cells}.", cells=listed(cells[:3]))
        yield _("Middle row: {cells}.", cells=listed(cells[3:6]))
        yield _("Bottom row: {cells}.", cells=listed(cells[6:]))


PICTURE = TicTacToePicture()
