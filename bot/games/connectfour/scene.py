"""How Connect Four looks: discs fall between the back of a blue rack and its pierced front."""

from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import BLACK, LAST, PANEL, WHITE, Colour, blend, faded
from bot.pictures.picture import Footprint, Picture, Turn
from bot.pictures.shapes import Gradient, Point, Spot, Way
from rules.connectfour.state import COLUMNS, HEIGHT, WIDTH, Cell, ConnectFourState

_MIDDLE, _PITCH, _FLOOR, _RAIL = 320, 86, 566, 50
_HOLE, _DISC = 35, 36
_CELLS = [(column, row) for column in range(WIDTH) for row in range(HEIGHT)]
_BLUE, _EDGE, _INSIDE = (36, 96, 216), (20, 56, 148), (14, 24, 56)
_COLOURS = (236, 64, 60), (255, 196, 36)
_MARKS = "XO"


def _centre(cell: Cell) -> Point:
    return _MIDDLE + (cell[0] - 3) * _PITCH, _FLOOR - cell[1] * _PITCH


def _place(cell: Cell) -> str:
    return f"{COLUMNS[cell[0]]}.{cell[1] + 1}"


def _slot(seat: int, move: str) -> str:
    return f"{_MARKS[seat]} above {move}"


def _hole(cell: Cell) -> Spot:
    return Spot(_centre(cell), 2 * _HOLE + 8, 2 * _HOLE + 8, _HOLE + 4)


def _draw_disc(canvas: Canvas, at: Point, seat: int, radius: int) -> None:
    """A raised rim round a dish, in which the side's mark is stamped."""
    colour = _COLOURS[seat]
    lit, dark = blend(colour, WHITE, 0.3), blend(colour, BLACK, 0.22)
    canvas.disc(at, radius, Gradient(lit, dark))
    canvas.disc(at, radius * 0.74, Gradient(dark, lit))
    canvas.disc(at, radius * 0.66, colour)
    canvas.mark(at, _MARKS[seat], round(radius * 0.36), blend(colour, BLACK, 0.3))


def draw_cell(size: int, seat: int | None, is_ringed: bool, canvas: Canvas) -> None:
    """One square of the rack, for an emoji."""
    middle = size / 2, size / 2
    canvas.box(middle, size, size, WHITE if is_ringed else _BLUE)
    canvas.disc(middle, size * 0.44, _INSIDE)
    if seat is not None:
        _draw_disc(canvas, middle, seat, round(size * 0.42))


def draw_number(size: int, name: str, canvas: Canvas) -> None:
    canvas.box((size / 2, size / 2), size, size, _EDGE)
    canvas.text((size / 2, size / 2), name, size * 2 // 3, WHITE)


@sprite
def _disc(canvas: Canvas, seat: int) -> None:
    _draw_disc(canvas, (0, 0), seat, _DISC)


@sprite
def _back(canvas: Canvas) -> None:
    canvas.box((_MIDDLE, 324), 628, 620, _EDGE, 30)
    canvas.box((_MIDDLE, 316), 628, 620, _BLUE, 30)
    for column, name in enumerate(COLUMNS):
        x, top = _centre((column, HEIGHT - 1))
        canvas.box((x, (top + _FLOOR) / 2), 2 * _DISC, _FLOOR - top + 2 * _DISC, _INSIDE, _DISC)
        canvas.spot(name, Spot((x, 316), _PITCH, 604, _PITCH / 2))
    for cell in _CELLS:
        canvas.spot(_place(cell), _hole(cell))


@sprite
def _front(canvas: Canvas) -> None:
    """No shape has holes, so it is a ring round each one, and bars that close the gaps."""
    for row in range(HEIGHT - 1):
        canvas.box((_MIDDLE, _FLOOR - (row + 0.5) * _PITCH), 604, _PITCH - 2 * _HOLE, _BLUE)
    canvas.box((_MIDDLE, _RAIL + 5), 604, 90, _BLUE, 20)
    for cell in _CELLS:
        canvas.ring(_centre(cell), _HOLE + 15.5, _BLUE, 15.5)
    bevel = Gradient(faded(BLACK, 0.45), faded(WHITE, 0.4))
    for cell in _CELLS:
        canvas.ring(_centre(cell), _HOLE + 3, bevel, 4)
    canvas.box((_MIDDLE, _RAIL + 2), 596, 56, faded(WHITE, 0.2), 28)
    canvas.box((_MIDDLE, _RAIL), 596, 56, _EDGE, 28)
    for column, name in enumerate(COLUMNS):
        canvas.text((_centre((column, 0))[0], _RAIL), name, 32, (212, 228, 255))
    canvas.frame((_MIDDLE, 316), 628, 620, Gradient(faded(WHITE, 0.3), faded(WHITE, 0.06)), 30, 2)


class ConnectFourScene(Picture[ConnectFourState]):
    has_own_ground = True
    light_colours = {_INSIDE: (232, 238, 248)}  # noqa: RUF012

    def paint(self, canvas: Canvas, view: ConnectFourState, last: Turn) -> None:
        canvas.put(_back())
        if canvas.layout is not Layout.PICTURE:  # Hidden by the rail, these wait to be dropped.
            for column, name in enumerate(COLUMNS):
                for seat in (0, 1):
                    canvas.piece(_disc(seat), (_centre((column, 0))[0], _RAIL), _slot(seat, name))
        for cell in _CELLS:
            if (owner := view.owner(cell)) is not None:
                canvas.piece(_disc(owner), _centre(cell), _place(cell))
        canvas.put(_front())
        for cell in view.winning_cells():
            canvas.ring(_centre(cell), _HOLE + 7, WHITE, 8)
            canvas.disc(_centre(cell), 19, _COLOURS[1 - view.to_move])
            canvas.mark(_centre(cell), "★", 17, WHITE)
        for move in last.moves:
            canvas.ring(_centre(view.top(move)), _HOLE + 8, LAST, 5)
            canvas.ring(_centre(view.top(move)), _HOLE + 3, PANEL, 3)

    def way(self, view: ConnectFourState, seat: int, move: str) -> Way:
        column, top = view.top(move)
        is_made = seat != view.to_move
        return Way((move,), (_slot(seat, move), _place((column, top if is_made else top + 1))))

    def footprint(self, view: ConnectFourState, move: str) -> Footprint:
        column, top = view.top(move)
        return Footprint(_hole((column, top + 1)))

    def side(self, seat: int, name: str) -> tuple[str, Colour]:
        return name, _COLOURS[seat]

    def paint_side(self, canvas: Canvas, at: Point, seat: int, name: str) -> None:
        _draw_disc(canvas, at, seat, 20)
