"""Dots and Boxes: pick a row, then a line. A loaded grid that is very large comes in areas."""

from typing import NamedTuple

from bot.games.board import Board
from bot.ui.picker import MOST_CHOICES, Route, Stage
from bot.ui.words import _, lines, monospaced, small
from rules.dots.grid import FREE
from rules.dots.state import DotsState
from rules.dots.text import draw

LARGEST_WHOLE = 10
_AREA_SIDE = 9
"""A row of an area has two lines a box, and they must all fit among the buttons."""


class _Area(NamedTuple):
    name: str
    columns: range
    rows: range


def _split(length: int) -> list[range]:
    parts = -(-length // _AREA_SIDE)
    return [range(n * length // parts, (n + 1) * length // parts) for n in range(parts)]


def _area_of(view: DotsState, box: int) -> _Area:
    row, column = divmod(box, view.width)
    columns = next(part for part in _split(view.width) if column in part)
    rows = next(part for part in _split(view.height) if row in part)
    first, last = (view.grid.box_name(rows[end] * view.width + columns[end]) for end in (0, -1))
    return _Area(f"{first}–{last}", columns, rows)


class DotsBoard(Board[DotsState]):
    def fits_as_text(self, view: DotsState) -> bool:
        return max(view.width, view.height) <= LARGEST_WHOLE

    def draw_part(self, view: DotsState, path: str, last_move: str) -> str:
        corner = f"{path.partition('–')[0]}r" if path else last_move or "a1r"
        area = _area_of(view, view.grid.read_line(corner) // 2)
        part = monospaced(draw(view.grid, view.lines, view.boxes, area.columns, area.rows))
        size = f"{view.width}×{view.height}"
        return lines(part, small(_("This is {area} of a {size} grid.", area=area.name, size=size)))

    def routes(self, view: DotsState) -> list[Route]:
        free = [line for line in view.grid.names if view.lines[line] == FREE]
        routes: list[Route] = []
        ask = _("pick a line (→ right of a box, ↓ below it)")
        for line in free:
            box = line // 2
            stages = (
                []
                if self.fits_as_text(view)
                else [Stage(_("pick an area"), _area_of(view, box).name)]
            )
            if stages or len(free) > MOST_CHOICES + 1:
                stages.append(Stage(_("pick a row"), str(box // view.width + 1)))
            stages.append(Stage(ask, view.grid.box_name(box) + "→↓"[line % 2]))
            routes.append((view.grid.names[line], tuple(stages)))
        return routes


BOARD = DotsBoard()
