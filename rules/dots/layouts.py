"""Ready-made starts, with lines that are nobody's. Each fits any size of grid."""

from collections.abc import Callable

from rules.dots.grid import FREE, NOBODY, Grid
from rules.phrases import phrase_in

_Pattern = Callable[[Grid, int, int, bool], bool]
"""Whether to draw a line, given the column and row of its box and whether it is the lower side."""

LAYOUTS: dict[str, _Pattern] = {
    phrase_in("layout of lines", "empty"): lambda _grid, _x, _y, _lower: False,
    phrase_in("layout of lines", "cross"): lambda grid, x, y, lower: (
        y + 1 == grid.height // 2 if lower else x + 1 == grid.width // 2
    ),
    phrase_in("layout of lines", "lanes"): lambda _grid, x, y, lower: (
        lower and (x + 2 * y) % 4 != 3
    ),
    phrase_in("layout of lines", "stairs"): lambda _grid, x, y, lower: (x - y + lower) % 3 == 1,
}


def laid_out(grid: Grid, layout: str) -> str:
    """The lines of a start. One that would give a box away is left out."""
    lines = "".join(FREE if n in grid.names else NOBODY for n in range(2 * len(grid.sides)))
    for line, boxes in grid.boxes_beside.items():
        y, x = divmod(line // 2, grid.width)
        wanted = LAYOUTS[layout](grid, x, y, line % 2 == 1)
        if wanted and all(grid.open_sides(lines, box) > 2 for box in boxes):
            lines = lines[:line] + NOBODY + lines[line + 1 :]
    return lines
