"""Dots and Boxes: X draws single lines and O double, as on the text board."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import TYPE_CHECKING

from bot.pictures.colours import INK, LABEL, LAST, LINE, PANEL, SIDES, TILE, blend
from bot.pictures.picture import WIDTH, Picture, Turn, listed
from bot.ui.words import _
from rules.dots import GAME
from rules.dots.grid import FREE, MARKS, NOBODY
from rules.dots.state import DotsState
from rules.game import SEATS

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_LABELS, _MARGIN, _FOOT = 58, 26, 92
_TALLEST = 620
_SMALLEST_PITCH, _LARGEST_PITCH = 28, 200
_NAMED_PITCH = 68
"""From this size on, a free box has room for its name."""


def _pitch(view: DotsState) -> int:
    fits = min((WIDTH - _LABELS - _MARGIN) // view.width, _TALLEST // view.height)
    return min(max(fits, _SMALLEST_PITCH), _LARGEST_PITCH) // 2 * 2


def _line(
    canvas: "Canvas", at: tuple[int, int], length: int, pen: int, lower: bool, owner: str
) -> None:
    if owner == NOBODY:
        strokes = [(pen, LINE)]
    elif owner == MARKS[0]:
        strokes = [(pen, SIDES[0])]
    else:
        strokes = [(pen + 2, SIDES[1]), (max(2, pen // 6 * 2), PANEL)]
    for thickness, colour in strokes:
        canvas.box(at, *((length, thickness) if lower else (thickness, length)), colour)


def _scores(canvas: "Canvas", view: DotsState, middle: int, y: int) -> None:
    for seat in SEATS:
        x = middle + (2 * seat - 1) * 140
        canvas.box((x, y), 256, 56, TILE, 18)
        canvas.mark((x - 90, y), GAME.sides[seat], 17, SIDES[seat])
        _line(canvas, (x - 22, y), 64, 10, True, MARKS[seat])
        canvas.text((x + 68, y), view.scores[seat], 38, INK)


class DotsPicture(Picture[DotsState]):
    def draws(self, view: DotsState) -> bool:
        return view.players == 2

    def size(self, view: DotsState) -> tuple[int, int]:
        pitch = _pitch(view)
        width = max(WIDTH, _LABELS + view.width * pitch + _MARGIN)
        return width, _LABELS + view.height * pitch + _FOOT

    def paint(self, canvas: "Canvas", view: DotsState, last: Turn) -> None:
        (width, height), pitch = self.size(view), _pitch(view)
        across, down, half = view.width * pitch, view.height * pitch, pitch // 2
        left = max(_LABELS, (width - across) // 2)
        pen, label_size = min(pitch // 13 * 2, 14), min(30, pitch * 2 // 3)

        def centre(box: int) -> tuple[int, int]:
            row, column = divmod(box, view.width)
            return left + column * pitch + half, _LABELS + row * pitch + half

        def middle_of(line: int) -> tuple[int, int]:
            x, y = centre(line // 2)
            return (x, y + half) if line % 2 else (x + half, y)

        middle = left + across // 2, _LABELS + down // 2
        canvas.box(middle, across, down, TILE)
        for column, letter in enumerate(ascii_lowercase[: view.width]):
            canvas.text((centre(column)[0], _LABELS - 30), letter, label_size + 2, LABEL)
        for row in range(view.height):
            canvas.text((left - 31, centre(row * view.width)[1]), row + 1, label_size, LABEL)
        for box, owner in enumerate(view.boxes):
            if owner != FREE:
                seat = MARKS.index(owner)
                canvas.box(centre(box), pitch, pitch, blend(PANEL, SIDES[seat], 0.34))
                canvas.mark(centre(box), GAME.sides[seat], round(pitch * 0.24), SIDES[seat])
            elif pitch >= _NAMED_PITCH:
                canvas.text(centre(box), view.grid.box_name(box), 24, blend(TILE, LABEL, 0.45))
        for line in map(view.grid.read_line, last.moves):
            halo = (pitch, pen + 12) if line % 2 else (pen + 12, pitch)
            canvas.box(middle_of(line), *halo, LAST, pen // 2 + 6)
        for line in view.grid.names:
            if view.lines[line] != FREE:
                _line(canvas, middle_of(line), pitch, pen, line % 2 == 1, view.lines[line])
        for side in (-1, 1):
            _line(canvas, (middle[0], middle[1] + side * down // 2), across, pen, True, NOBODY)
            _line(canvas, (middle[0] + side * across // 2, middle[1]), down, pen, False, NOBODY)
        for y in range(_LABELS, _LABELS + down + 1, pitch):
            for x in range(left, left + across + 1, pitch):
                canvas.disc((x, y), pen // 2 + 3, INK)
        _scores(canvas, view, width // 2, height - 42)

    def sentences(self, view: DotsState) -> Iterator[str]:
        grid, (crosses, rings) = view.grid, view.scores
        yield _(
            "Dots and Boxes, {width} wide and {height} high.", width=view.width, height=view.height
        )
        yield f"X {crosses}, O {rings}."
        free = [name for line, name in grid.names.items() if view.lines[line] == FREE]
        drawn = [name for line, name in grid.names.items() if view.lines[line] != FREE]
        boxes = {grid.box_name(box): box for box in range(len(view.boxes))}
        ripe = [name for name, box in boxes.items() if grid.open_sides(view.lines, box) == 1]
        if ripe:
            yield _("Boxes with one side open: {boxes}.", boxes=" ".join(ripe))
        if len(drawn) < len(free):
            yield _("Lines drawn: {lines}.", lines=" ".join(drawn) or listed(()))
        else:
            yield _("Lines free: {lines}.", lines=" ".join(free) or listed(()))
        for side, mark in zip(GAME.sides, MARKS, strict=True):
            if taken := [name for name, box in boxes.items() if view.boxes[box] == mark]:
                yield _("{side} has {boxes}.", side=side, boxes=" ".join(taken))


PICTURE = DotsPicture()
