"""Morris: black discs and white triangles, with the pieces in hand in a tray below."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.pictures.colours import DARK_WOOD, INK, LABEL, LAST, WOOD, blend
from bot.pictures.picture import WIDTH, Footprint, Picture, Spot, Turn, listed
from bot.ui.words import _, say
from rules.game import SEATS, Seat
from rules.morris.board import LINKS, MILL_LINES, MILLS, NAMES, POINTS, each
from rules.morris.notation import read_move
from rules.morris.state import COLOURS, MorrisState

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_FILES = "abcdefg"
_PITCH, _SIDE, _LEFT, _TOP = 81, 580, 46, 14
_MIDDLE = _LEFT + _SIDE // 2, _TOP + _SIDE // 2
_TRAY = _TOP + _SIDE + 78
_BLACK = (16, 16, 24)
_PIECES = (_BLACK, INK)


def _centre(point: int) -> tuple[int, int]:
    file, rank = NAMES[point][0], NAMES[point][1]
    return _MIDDLE[0] + (_FILES.index(file) - 3) * _PITCH, _MIDDLE[1] + (4 - int(rank)) * _PITCH


def draw_piece(canvas: "Canvas", at: tuple[int, int], seat: Seat, radius: int) -> None:
    if seat == 0:
        canvas.disc(at, radius, _BLACK)
        canvas.ring(at, radius * 2 // 3, blend(_BLACK, INK, 0.25), max(1, radius // 10))
    else:
        canvas.disc(at, radius, _BLACK)
        canvas.disc(at, radius - max(2, radius // 12), INK)


def _mills(view: MorrisState, seat: Seat) -> list[tuple[int, ...]]:
    own = view.pieces[seat]
    return [line for line, mill in zip(MILL_LINES, MILLS, strict=True) if own & mill == mill]


def _board(canvas: "Canvas", variant: str) -> None:
    canvas.box(_MIDDLE, _SIDE, _SIDE, WOOD, 24)
    for index, file in enumerate(_FILES):
        offset = (index - 3) * _PITCH
        canvas.text((_MIDDLE[0] + offset, _TOP + _SIDE + 22), file, 30, LABEL)
        canvas.text((_LEFT - 23, _MIDDLE[1] - offset), index + 1, 28, LABEL)
    for start, end in LINKS[variant]:
        canvas.line(_centre(start), _centre(end), DARK_WOOD, 6)
    for point in POINTS:
        canvas.disc(_centre(point), 10, DARK_WOOD)


def _tray(canvas: "Canvas", view: MorrisState, seat: Seat) -> None:
    left = _LEFT + seat * (_SIDE // 2 + 6)
    canvas.box((left + 142, _TRAY), 284, 56, WOOD, 18)
    draw_piece(canvas, (left + 36, _TRAY + 3 * seat), seat, 19)
    held = view.hands[seat]
    words = f"{held} in hand" if held else f"{view.left(seat)} left"
    if view.phase(seat) == "flying":
        words += ", flying"
    canvas.text((left + 166, _TRAY), words, 30, _BLACK)


class MorrisPicture(Picture[MorrisState]):
    def size(self, view: MorrisState) -> tuple[int, int]:
        return WIDTH, _TRAY + 42

    def paint(self, canvas: "Canvas", view: MorrisState, last: Turn) -> None:
        _board(canvas, view.variant)
        for seat in SEATS:
            for first, _second, third in _mills(view, seat):
                canvas.line(_centre(first), _centre(third), _PIECES[seat], 14)
        for start, end, removed in map(read_move, last.moves):
            canvas.disc(_centre(end), 41, LAST)
            if start is not None:
                canvas.line(_centre(start), _centre(end), LAST, 8)
                canvas.disc(_centre(start), 14, LAST)
            if removed is not None:
                canvas.disc(_centre(removed), 25, DARK_WOOD)
                canvas.mark(_centre(removed), "X", 16, LAST)
        for seat in SEATS:
            for point in each(view.pieces[seat]):
                draw_piece(canvas, _centre(point), seat, 31)
            _tray(canvas, view, seat)

    def footprint(self, view: MorrisState, move: str) -> Footprint:
        start, end, removed = read_move(move)
        return Footprint(
            Spot(_centre(end), 64, 64),
            None if start is None else _centre(start),
            None if removed is None else Spot(_centre(removed), 76, 76),
        )

    def paint_side(self, canvas: "Canvas", at: tuple[int, int], seat: Seat, name: str) -> None:
        canvas.disc(at, 21, WOOD)
        draw_piece(canvas, at, seat, 16)

    def sentences(self, view: MorrisState) -> Iterator[str]:
        uu = view.variant == "uu"
        yield _("Morris, with diagonals.") if uu else _("Morris, without diagonals.")
        for seat in SEATS:
            points = listed(sorted(NAMES[point] for point in each(view.pieces[seat])))
            yield _(
                "{side} has {pieces} in hand.", side=say(COLOURS[seat]), pieces=view.hands[seat]
            )
            yield _("On the board: {points}.", points=points)
            if mills := _mills(view, seat):
                spans = (_("{start} to {end}", start=NAMES[m[0]], end=NAMES[m[2]]) for m in mills)
                yield _("Mills: {mills}.", mills=listed(spans))


PICTURE = MorrisPicture()
