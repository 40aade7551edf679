"""How Morris looks. Each side's tray holds its hand, and from the other end what it has taken."""

from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import BLACK, LAST, WHITE, WOOD, Colour, faded
from bot.pictures.materials import BURNT, hollow, stone, wood
from bot.pictures.picture import Picture, Turn
from bot.pictures.shapes import Gradient, Point, Spot, Way
from rules.game import Seat
from rules.morris.board import LINKS, MILL_LINES, MILLS, NAMES, PIECES, POINTS, each
from rules.morris.notation import read_move
from rules.morris.state import MorrisState

_FILES = "abcdefg"
_PITCH, _RADIUS, _SLOT, _TRAY = 82, 29, 50, 342
_TALL, _WIDE = (640, 790), (800, 640)
_STONES = (((96, 100, 112), (12, 12, 20)), (WHITE, (204, 196, 180)))
"""Each side's colour in the light and in the shade."""


def draw_piece(canvas: Canvas, at: Point, seat: Seat, radius: int) -> None:
    """Turned on a lathe, with a dish in its top."""
    stone(canvas, at, radius, *_STONES[seat])
    dish = Gradient(faded(BLACK, 0.14 if seat else 0.5), faded(WHITE, 0.7 if seat else 0.16))
    canvas.ring(at, radius * 0.66, dish, max(1, radius / 10))


def mills_of(view: MorrisState, seat: Seat) -> list[tuple[int, ...]]:
    own = view.pieces[seat]
    return [line for line, mill in zip(MILL_LINES, MILLS, strict=True) if own & mill == mill]


def _middle(size: tuple[int, int]) -> Point:
    return size[0] // 2, size[1] // 2 - 4


def _centre(size: tuple[int, int], point: int) -> Point:
    (x, y), name = _middle(size), NAMES[point]
    return x + (_FILES.index(name[0]) - 3) * _PITCH, y + (4 - int(name[1])) * _PITCH


def _in_tray(size: tuple[int, int], is_near: bool, slot: int) -> Point:
    (x, y), turn = _middle(size), 1 if is_near else -1
    along = turn * (slot - 5) * _SLOT
    return (x + along, y + turn * _TRAY) if size == _TALL else (x + turn * (_TRAY + 6), y - along)


@sprite
def _board(canvas: Canvas, size: tuple[int, int], variant: str) -> None:
    wood(canvas, size)
    x, y = _middle(size)
    label_size = 20 if size == _TALL else 25
    for index, file in enumerate(_FILES):
        offset = (index - 3) * _PITCH
        canvas.text((x + offset, y + 3 * _PITCH + 44), file, label_size, faded(BURNT, 0.85))
        canvas.text((x - 3 * _PITCH - 48, y - offset), index + 1, label_size, faded(BURNT, 0.85))
    for down, colour in ((2, (244, 212, 164)), (0, BURNT)):  # A groove, and the light on its lip.
        for link in LINKS[variant]:
            (x1, y1), (x2, y2) = (_centre(size, point) for point in link)
            canvas.line((x1, y1 + down), (x2, y2 + down), colour, 5)
    for point in POINTS:
        canvas.disc(_centre(size, point), 10, BURNT)
        canvas.spot(NAMES[point], Spot(_centre(size, point), 76, 76, 38))
    for is_near in (True, False):
        hollow(canvas, _in_tray(size, is_near, 5), *((572, 68) if size == _TALL else (68, 572)), 34)


@sprite
def _piece(canvas: Canvas, seat: Seat) -> None:
    draw_piece(canvas, (0, 0), seat, _RADIUS)


class MorrisScene(Picture[MorrisState]):
    layouts = (Layout.TALL, Layout.WIDE)
    has_own_ground = True

    def paint(self, canvas: Canvas, view: MorrisState, last: Turn) -> None:
        size = canvas.size = _TALL if canvas.layout is Layout.TALL else _WIDE
        canvas.put(_board(size, view.variant))
        for seat in (0, 1):
            for first, _second, third in mills_of(view, seat):
                canvas.line(_centre(size, first), _centre(size, third), _STONES[seat][1 - seat], 13)
        for start, end, removed in map(read_move, last.moves):
            canvas.disc(_centre(size, end), _RADIUS + 7, LAST)
            if start is not None:
                canvas.disc(_centre(size, start), 15, LAST)
                canvas.disc(_centre(size, start), 8, BURNT)
            if removed is not None:
                canvas.disc(_centre(size, removed), 21, BURNT)
                canvas.mark(_centre(size, removed), "X", 12, LAST)
        for seat in (0, 1):
            is_near, hand = seat == (canvas.viewer or 0), view.hands[seat]
            for slot in range(hand):
                canvas.piece(_piece(seat), _in_tray(size, is_near, slot), f"hand{seat}")
            taken = min(PIECES[view.variant] - view.left(1 - seat), 11 - hand)
            for slot in range(taken):
                canvas.piece(_piece(1 - seat), _in_tray(size, is_near, 10 - slot), f"taken{seat}")
        for seat in (0, 1):
            for point in each(view.pieces[seat]):
                canvas.piece(_piece(seat), _centre(size, point), NAMES[point])

    def way(self, view: MorrisState, seat: Seat, move: str) -> Way:
        start, end, removed = ("" if point is None else NAMES[point] for point in read_move(move))
        taps = tuple(filter(None, (start, end, removed)))
        return Way(taps, (start or f"hand{seat}", end), takes=removed)

    def side(self, seat: Seat, name: str) -> tuple[str, Colour]:
        return (("⚫", _STONES[0][0]), ("⚪", _STONES[1][1]))[seat]

    def paint_side(self, canvas: Canvas, at: Point, seat: Seat, name: str) -> None:
        canvas.disc(at, 21, WOOD)
        draw_piece(canvas, at, seat, 16)
