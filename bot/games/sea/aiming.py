"""A window of a grid as buttons. It stays where its player left it.

A menu reaches beyond it: to the squares beside a hit, to the other windows, and to some open water.
"""

from functools import cache

from bot.games.board import Input
from bot.games.pad import BoardAction, Pad
from bot.games.sea import grid
from bot.ui.screen import MOST_OPTIONS, Button, Option, Style
from bot.ui.words import _
from rules.battleship.grid import NAMES, SIZE
from rules.battleship.view import Waters
from rules.battleship.wrecks import beside_hits

_CORNERS = tuple(map(NAMES.index, ("A1", "A6", "D6", "G6", "G1", "D1")))
"""Of the windows, clockwise. Each shares a row with the one below it."""
_SHOTS = {grid.MISS: "🌊", grid.HIT: "💥", grid.SUNK: "💀"}


def _window(corner: int) -> list[range]:
    starts = range(corner, corner + grid.WINDOW_ROWS * SIZE, SIZE)
    return [range(start, start + grid.WINDOW_COLUMNS) for start in starts]


def _holds(corner: int, square: int) -> bool:
    return any(square in row for row in _window(corner))


@cache
def _corner_of(square: int) -> int:
    """The lower, where two windows hold it."""
    return max(corner for corner in _CORNERS if _holds(corner, square))


def corner_at(path: str) -> int:
    """A path is a square of the window."""
    return _corner_of(NAMES.index(path)) if path in NAMES else 0


def _span(corner: int) -> str:
    return f"{NAMES[corner]}–{NAMES[_window(corner)[-1][-1]]}"


def nearest_hit(target: Waters, corner: int) -> int:
    """The window with the most squares beside a hit; this one, if it has any or none has."""
    warm = beside_hits(target)
    held = {other: sum(_holds(other, square) for square in warm) for other in _CORNERS}
    return corner if held[corner] or not warm else max(held, key=held.__getitem__)


def choices(pad: Pad, target: Waters, corner: int, suffix: str = "") -> Input:
    """`suffix` ends the path of each control."""
    cells, warm = grid.cells_of(target), beside_hits(target)

    def button(square: int) -> Button:
        if cells[square] != grid.UNTRIED:
            return pad.inert(_SHOTS[cells[square]], NAMES[square])
        style = Style.RED if square in warm else Style.BLUE
        return pad.move(NAMES[square], f"{NAMES[square]} {NAMES[corner]}{suffix}", style)

    window = [[button(square) for square in row] for row in _window(corner)]
    turn, with_room = _CORNERS.index(corner), set(map(_corner_of, target.untried()))
    others = [other for other in _CORNERS[turn + 1 :] + _CORNERS[:turn] if other in with_room]
    options = _beyond(pad, target, corner, warm, others, suffix)
    is_warm = not all(_holds(corner, square) for square in warm)
    menu = pad.moves(_("More squares beside the hit…") if is_warm else _("Elsewhere…"), options)
    onwards = pad.inert("↻", "next")
    if others:
        onwards = pad.pick("↻", NAMES[others[0]] + suffix, Style.GREY)
    # Translators: follows “Your move:”.
    return Input(_("pick a square"), [*window, menu], onwards)


def _where(corner: int) -> str:
    # Translators: a part of the grid.
    right = _("Top right"), _("Middle right"), _("Bottom right")
    # Translators: a part of the grid.
    left = _("Bottom left"), _("Middle left")
    return (_("Top left"), *right, *left)[_CORNERS.index(corner)]


def _beyond(
    pad: Pad, target: Waters, corner: int, warm: list[int], others: list[int], suffix: str
) -> list[Option]:
    """What the menu offers outside the window."""

    def shot_at(square: int) -> str:
        return f"{NAMES[square]} {NAMES[_corner_of(square)]}{suffix}"

    untried = set(target.untried())
    outside = [square for square in sorted(untried) if not _holds(corner, square)]
    beside = [square for square in outside if square in warm][: MOST_OPTIONS - len(others)]
    # Translators: describes a square in a menu.
    options = [pad.listed(NAMES[square], shot_at(square), _("Beside a hit")) for square in beside]
    for other in others:
        # Translators: an item of a menu.
        label = _("Show {squares}", squares=_span(other))
        options.append(pad.option(label, BoardAction.PICK, NAMES[other] + suffix, _where(other)))

    def openness(square: int) -> tuple[int, int, int]:
        row, column = divmod(square, SIZE)
        around = ((row + dr, column + dc) for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        free = sum(0 <= c < SIZE and r * SIZE + c in untried for r, c in around)
        return (row + column) % 2, free, square * 37 % len(NAMES)  # The last one scatters ties.

    cold = sorted((square for square in outside if square not in warm), key=openness, reverse=True)
    spread = sorted(cold[: MOST_OPTIONS - len(options)])
    return options + [pad.listed(NAMES[square], shot_at(square)) for square in spread]
