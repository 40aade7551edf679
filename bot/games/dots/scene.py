"""How Dots and Boxes looks. A box bears its owner's mark, and a line its drawer's colour."""

from string import ascii_lowercase
from typing import NamedTuple

from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import (
    BLACK,
    INK,
    LABEL,
    LAST,
    LINE,
    ON_PAPER,
    SEAT_COLOURS,
    TILE,
    Colour,
    faded,
)
from bot.pictures.materials import slab
from bot.pictures.picture import WIDTH, Picture, Turn
from bot.pictures.scores import score_line
from bot.pictures.shapes import Point, Spot, Way
from rules.dots import GAME
from rules.dots.grid import FREE, MARKS, NOBODY, grid_of
from rules.dots.state import DotsState
from rules.game import Seat

_PAGE_PITCH, _PAGE_MARGIN = 80, 42
_LABELS, _MARGIN, _FOOT, _TALLEST = 66, 34, 100, 600
_SMALLEST_PITCH, _LARGEST_PITCH = 28, 200
_NAMED_PITCH = 68
"""From this size on, a free box in a picture has room for its name."""


class _Sheet(NamedTuple):
    """Where the grid lies."""

    columns: int
    rows: int
    pitch: int
    left: int
    top: int
    size: tuple[int, int]
    is_picture: bool

    def box(self, box: int) -> Point:
        row, column = divmod(box, self.columns)
        half = self.pitch // 2
        return self.left + column * self.pitch + half, self.top + row * self.pitch + half

    def line(self, line: int) -> Point:
        x, y = self.box(line // 2)
        return (x, y + self.pitch // 2) if line % 2 else (x + self.pitch // 2, y)


def _sheet(columns: int, rows: int, layout: Layout) -> _Sheet:
    if layout is not Layout.PICTURE:
        size = columns * _PAGE_PITCH + 2 * _PAGE_MARGIN, rows * _PAGE_PITCH + 2 * _PAGE_MARGIN
        return _Sheet(columns, rows, _PAGE_PITCH, _PAGE_MARGIN + 4, _PAGE_MARGIN + 2, size, False)
    fits = min((WIDTH - _LABELS - _MARGIN) // columns, _TALLEST // rows)
    pitch = min(max(fits, _SMALLEST_PITCH), _LARGEST_PITCH) // 2 * 2
    size = max(WIDTH, _LABELS + columns * pitch + _MARGIN), _LABELS + rows * pitch + _FOOT
    left = max(_LABELS, (size[0] - columns * pitch) // 2)
    return _Sheet(columns, rows, pitch, left, _LABELS, size, True)


def _pen(pitch: int) -> int:
    return min(max(pitch // 16 * 2, 4), 12)


def _along(line: int, length: float, thickness: float) -> tuple[float, float]:
    return (length, thickness) if line % 2 else (thickness, length)


@sprite
def _paper(canvas: Canvas, sheet: _Sheet) -> None:
    columns, rows, pitch, left, top, size, is_picture = sheet
    slab(canvas, size, TILE, faded(BLACK, 0.3))
    across, down, pen = columns * pitch, rows * pitch, _pen(pitch)
    x, y = left + across // 2, top + down // 2
    label_size, away = (min(28, pitch * 2 // 3), 30) if is_picture else (17, 22)
    for column, letter in enumerate(ascii_lowercase[:columns]):
        canvas.text((sheet.box(column)[0], top - away), letter, label_size, LABEL)
        canvas.box((left + column * pitch, y), 2, down, faded(LINE, 0.3))
    for row in range(rows):
        canvas.text((left - away, sheet.box(row * columns)[1]), row + 1, label_size, LABEL)
        canvas.box((x, top + row * pitch), across, 2, faded(LINE, 0.3))
    canvas.frame((x, y), across + pen, down + pen, LINE, pen // 2, pen)
    grid = grid_of(columns, rows)
    for line, name in grid.names.items():
        canvas.spot(name, Spot(sheet.line(line), *_along(line, pitch, pen + 16), pen, True))
    if is_picture and pitch >= _NAMED_PITCH:
        for box in range(columns * rows):
            canvas.text(sheet.box(box), grid.box_name(box), 24, faded(LABEL, 0.5))


@sprite
def _row_of_dots(canvas: Canvas, columns: int, pitch: int) -> None:
    radius = _pen(pitch) // 2 + 3
    for x in range(0, columns * pitch + 1, pitch):
        canvas.disc((x, 2), radius + 1, faded(BLACK, 0.2))
        canvas.disc((x, 0), radius, INK)


@sprite
def _line(canvas: Canvas, is_level: int, pitch: int, colour: Colour) -> None:
    canvas.box((0, 0), *_along(is_level, pitch, _pen(pitch)), colour)


@sprite
def _taken(canvas: Canvas, seat: Seat, pitch: int) -> None:
    side = pitch - _pen(pitch) - pitch // 20 * 2
    canvas.box((0, 0), side, side, TILE, pitch // 9)
    canvas.box((0, 0), side, side, faded(SEAT_COLOURS[seat], 0.26), pitch // 9)
    canvas.mark((0, 0), GAME.side(seat), round(pitch * 0.23), SEAT_COLOURS[seat])


class DotsScene(Picture[DotsState]):
    has_own_ground = zooms = True
    light_colours = ON_PAPER

    def paint(self, canvas: Canvas, view: DotsState, last: Turn) -> None:
        sheet = _sheet(view.width, view.height, canvas.layout)
        canvas.size, pitch, pen = sheet.size, sheet.pitch, _pen(sheet.pitch)
        canvas.put(_paper(sheet))
        for box, owner in enumerate(view.boxes):
            if owner != FREE:
                canvas.put(_taken(MARKS.index(owner), pitch), sheet.box(box))
        for line in map(view.grid.read_line, last.moves):
            canvas.box(sheet.line(line), *_along(line, pitch, pen + 12), LAST, pen // 2 + 6)
        for line, name in view.grid.names.items():
            if (owner := view.lines[line]) != FREE:
                colour = LINE if owner == NOBODY else SEAT_COLOURS[MARKS.index(owner)]
                canvas.piece(_line(line % 2, pitch, colour), sheet.line(line), name)
        for row in range(view.height + 1):
            canvas.put(_row_of_dots(view.width, pitch), (sheet.left, sheet.top + row * pitch))
        if sheet.is_picture:
            score_line(canvas, view.scores, GAME.sides)

    def way(self, view: DotsState, seat: Seat, move: str) -> Way:
        return Way((move,), puts=_line(int(move.endswith("d")), _PAGE_PITCH, SEAT_COLOURS[seat]))
