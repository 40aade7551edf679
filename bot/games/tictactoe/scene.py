"""How Tic-tac-toe looks. In a picture, free cells show their numbers."""

from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import BLACK, LABEL, LAST, ON_PAPER, PANEL, SIDES, TILE, faded
from bot.pictures.materials import slab
from bot.pictures.picture import Picture, Turn
from bot.pictures.shapes import Gradient, Point, Spot, Way
from rules.game import Seat
from rules.tictactoe import GAME
from rules.tictactoe.state import FREE, MARKS, TicTacToeState

_SIDE, _PITCH, _CELL, _CORNER = 560, 168, 154, 22


def _centre(cell: int) -> Point:
    return _SIDE // 2 + (cell % 3 - 1) * _PITCH, _SIDE // 2 - 3 + (cell // 3 - 1) * _PITCH


@sprite
def _board(canvas: Canvas) -> None:
    slab(canvas, (_SIDE, _SIDE), TILE, faded(BLACK, 0.3), 40)
    shade = Gradient(faded(BLACK, 0.12), faded(BLACK, 0), end=0.2)
    for cell in range(9):
        canvas.box(_centre(cell), _CELL, _CELL, faded(PANEL, 0.7), _CORNER)
        canvas.box(_centre(cell), _CELL, _CELL, shade, _CORNER)
        canvas.spot(str(cell + 1), Spot(_centre(cell), _CELL, _CELL, _CORNER))


@sprite
def _mark(canvas: Canvas, seat: Seat, is_winning: bool = False) -> None:
    if is_winning:
        canvas.box((0, 0), _CELL, _CELL, SIDES[seat], _CORNER)
    canvas.mark((0, 5), GAME.sides[seat], 50, faded(BLACK, 0.16))
    canvas.mark((0, 0), GAME.sides[seat], 50, TILE if is_winning else SIDES[seat])


class TicTacToeScene(Picture[TicTacToeState]):
    has_own_ground = True
    light_colours = ON_PAPER

    def paint(self, canvas: Canvas, view: TicTacToeState, last: Turn) -> None:
        canvas.size = _SIDE, _SIDE
        canvas.put(_board())
        winning = {cell for seat in (0, 1) for cell in view.completed_line(seat) or ()}
        for cell, mark in enumerate(view.cells):
            at, name = _centre(cell), str(cell + 1)
            if cell in winning:
                canvas.put(_mark(MARKS.index(mark), True), at)
            elif mark != FREE:
                canvas.piece(_mark(MARKS.index(mark)), at, name)
            elif canvas.layout is Layout.PICTURE:
                canvas.text(at, name, 44, faded(LABEL, 0.8))
            if name in last.moves:
                canvas.frame(at, _CELL + 4, _CELL + 4, LAST, _CORNER + 2, 5)

    def way(self, view: TicTacToeState, seat: Seat, move: str) -> Way:
        return Way((move,), puts=_mark(seat))
