"""A Dots grid in one line for each row of boxes, so that it fits a phone above its buttons."""

from functools import partial
from itertools import product
from string import ascii_lowercase
from typing import TYPE_CHECKING

from bot.games.board import TILE, Scene, Tiles
from bot.pictures import colours
from bot.ui.words import lines, monospaced
from rules.dots.grid import FREE, MARKS
from rules.dots.state import DotsState
from rules.dots.text import SIDES

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_MOST_COLUMNS, _MOST_ROWS = 8, 9
"""With its margins that is 90 emojis. Some clients stop drawing them at about 100."""
_OPEN, _DRAWN, _LAST = "0", "1", "2"
_PEN = 16
_EDGE, _INNER = TILE - _PEN // 2, (TILE - _PEN) // 2


def in_text(view: DotsState, columns: range, rows: range, marked: range) -> str:
    """Plain ASCII, which lines up in every font. An underscore is the line below a box."""
    span = 3 if len(columns) <= 6 else 2 if len(columns) <= 8 else 1

    def is_drawn(column: int, row: int, side: int) -> bool:
        return min(column, row) < 0 or view.lines[2 * (row * view.width + column) + side] != FREE

    def box(column: int, row: int) -> str:
        owner = dict(zip(MARKS, SIDES, strict=True)).get(view.boxes[row * view.width + column], "")
        floor = owner.center(span, "_" if is_drawn(column, row, 1) else " ")
        return floor + ("|" if is_drawn(column, row, 0) else ".")

    roof = (("_" if is_drawn(column, rows[0] - 1, 1) else " ") * span for column in columns)
    text = [
        "   " + " ".join(ascii_lowercase[c].center(span) for c in columns),
        f"  .{'.'.join(roof)}.",
    ]
    for row in rows:
        wall = "|" if is_drawn(columns[0] - 1, row, 0) else "."
        boxes = "".join(box(column, row) for column in columns)
        text.append(f"{row + 1:>2}{wall}{boxes}{' <' if row in marked else ''}")
    return monospaced(lines(*(line.rstrip() for line in text)))


def fits_in_emojis(view: DotsState) -> bool:
    return view.width <= _MOST_COLUMNS and view.height <= _MOST_ROWS


def in_emojis(view: DotsState, scene: Scene, marked: range) -> str:
    last = {view.grid.read_line(played.move) for played in scene.last_turn[-1:]}

    def tile(box: int) -> str:
        sides = (
            _LAST if n in last else _OPEN if view.lines[n] == FREE else _DRAWN
            for n in (2 * box, 2 * box + 1)
        )
        return view.boxes[box].replace(FREE, "n") + "".join(sides)

    rows = [["corner", *(f"c{letter}" for letter in ascii_lowercase[: view.width])]]
    for row in range(view.height):
        rows.append([f"r{row + 1}", *map(tile, range(row * view.width, (row + 1) * view.width))])
    drawn = ("".join(scene.emojis[name] for name in row) for row in rows)
    return lines(*(row + " ◂" * (number in marked) for number, row in enumerate(drawn, -1)))


def all_tiles() -> Tiles:
    tiles = {"corner": partial(_tile, "", _OPEN, _OPEN)}
    tiles |= {f"c{c}": partial(_tile, c, _OPEN, _DRAWN) for c in ascii_lowercase[:_MOST_COLUMNS]}
    tiles |= {f"r{n}": partial(_tile, str(n), _DRAWN, _OPEN) for n in range(1, _MOST_ROWS + 1)}
    for owner, side in (("n", ""), *zip(MARKS, SIDES, strict=True)):
        for right, below in product((_OPEN, _DRAWN, _LAST)[owner != "n" :], repeat=2):
            tiles[owner + right + below] = partial(_tile, side, right, below)
    return tiles


def _tile(label: str, right: str, below: str, canvas: "Canvas") -> None:
    middle = _INNER, _INNER
    if label in SIDES:
        canvas.box(middle, TILE - _PEN, TILE - _PEN, colours.SEAT_COLOURS[SIDES.index(label)])
        canvas.mark(middle, label, 26, colours.PANEL)
    elif label:
        canvas.text(middle, label, 58, colours.LABEL)
    for state, at, size in (
        (right, (_EDGE, TILE // 2), (_PEN, TILE)),
        (below, (TILE // 2, _EDGE), (TILE, _PEN)),
    ):
        if state != _OPEN:
            canvas.box(at, *size, colours.LAST if state == _LAST else colours.INK)
    canvas.box((_EDGE, _EDGE), _PEN, _PEN, colours.LABEL)
