"""Martian Chess in emojis. An empty square shows its name, so the board needs no margins."""

from enum import StrEnum
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from bot.games.board import TILE, Tiles
from bot.games.martianchess.scene import LOOKS, WATER
from bot.pictures import colours
from rules.martianchess.board import EMPTY, NAMES, POINTS, WIDTH
from rules.martianchess.text import SIDES

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_MIDDLE = TILE // 2, TILE // 2
_CANAL_WIDTH = 16
_SIGNS = {"1": (0, 1), "2": (1, -1), "7": (2, -1), "8": (3, 1)}
"""By rank: the seat, and whether its quarter is to the right or the left."""


class Mark(StrEnum):
    NONE = ""
    LAST = "L"
    CHOSEN = "C"
    TARGET = "T"
    """The chosen piece can go there."""


_LIGHTS = {Mark.LAST: colours.LAST, Mark.CHOSEN: (0, 136, 60), Mark.TARGET: (88, 101, 242)}
"""The last two are the colours of their buttons."""


def _is_shore(square: int) -> bool:
    """The canal runs along the top of these squares, so that it takes no line of its own."""
    return NAMES[square].endswith("4")


def name_of(square: int, piece: str, mark: Mark) -> str:
    return (NAMES[square] if piece == EMPTY else piece) + mark + "_shore" * _is_shore(square)


def all_tiles() -> Tiles:
    sorts = [*product([EMPTY], (Mark.NONE, Mark.TARGET)), *product(POINTS, Mark)]
    squares = {
        name_of(square, *sort): partial(_tile, square, *sort)
        for square in range(len(NAMES))
        for sort in sorts
    }
    return squares | {canal_at(rank): partial(_canal, rank) for rank in "12345678"}


def canal_at(rank: str) -> str:
    """Between files d and e, on the board for four."""
    return f"canal{rank}"


def _canal(rank: str, canvas: "Canvas") -> None:
    """Four of them bear a sign that points to its side's quarter."""
    canvas.box(_MIDDLE, 2 * _CANAL_WIDTH, TILE, WATER)
    if rank == "4":
        canvas.box((TILE // 2, _CANAL_WIDTH // 2), TILE, _CANAL_WIDTH, WATER)
    if rank in _SIGNS:
        seat, way = _SIGNS[rank]
        outline = ((-40, -38), (14, -38), (44, 0), (14, 38), (-40, 38))
        canvas.figure(_MIDDLE, [(way * x, y) for x, y in outline], colours.SEAT_COLOURS[seat], 8)
        canvas.mark((_MIDDLE[0] - 8 * way, _MIDDLE[1]), SIDES[seat], 27, colours.PANEL)


def _tile(square: int, piece: str, mark: Mark, canvas: "Canvas") -> None:
    if piece == EMPTY:
        _square(square, mark, canvas)
    else:
        _piece(piece, mark, canvas)
    if _is_shore(square):
        canvas.box((TILE // 2, _CANAL_WIDTH // 2), TILE, _CANAL_WIDTH, WATER)


def _square(square: int, mark: Mark, canvas: "Canvas") -> None:
    is_light = sum(divmod(square, WIDTH)) % 2
    ground = colours.blend(colours.TILE, colours.LINE, 0.35 * is_light)
    ink = colours.INK if mark else colours.blend(colours.TILE, colours.LABEL, 0.8)
    canvas.box(_MIDDLE, TILE, TILE, _LIGHTS.get(mark, ground))
    canvas.text(_MIDDLE, NAMES[square], 50, ink)


def _piece(piece: str, mark: Mark, canvas: "Canvas") -> None:
    canvas.box(_MIDDLE, TILE, TILE, _LIGHTS.get(mark, colours.PANEL))
    if mark is Mark.LAST:
        canvas.box(_MIDDLE, TILE - 20, TILE - 20, colours.PANEL)
    canvas.figure(_MIDDLE, ((0, -42), (42, 40), (-42, 40)), LOOKS[piece][2], 8)
    canvas.text((_MIDDLE[0], _MIDDLE[1] + 14), piece.upper(), 54, colours.PANEL)
