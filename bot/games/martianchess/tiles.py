"""Martian Chess in emojis. An empty square shows its name, so the board needs no margins."""

from functools import partial
from typing import TYPE_CHECKING

from bot.games.board import TILE, Tiles
from bot.games.martianchess.scene import LOOKS, WATER
from bot.pictures import colours
from rules.martianchess.board import EMPTY, NAMES, POINTS, SQUARES, WIDTH

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

CANAL = "canal"
_MIDDLE = TILE // 2, TILE // 2


def name_of(square: int, piece: str, is_last: bool) -> str:
    return NAMES[square] if piece == EMPTY else piece + "L" * is_last


def all_tiles() -> Tiles:
    squares = {NAMES[square]: partial(_square, square) for square in SQUARES}
    pieces = {
        name_of(0, p, last): partial(_piece, p, last) for p in POINTS for last in (False, True)
    }
    return {**squares, **pieces, CANAL: _canal}


def _square(square: int, canvas: "Canvas") -> None:
    is_light = sum(divmod(square, WIDTH)) % 2
    canvas.box(_MIDDLE, TILE, TILE, colours.blend(colours.TILE, colours.LINE, 0.35 * is_light))
    canvas.text(_MIDDLE, NAMES[square], 50, colours.blend(colours.TILE, colours.LABEL, 0.8))


def _piece(piece: str, is_last: bool, canvas: "Canvas") -> None:
    canvas.box(_MIDDLE, TILE, TILE, colours.LAST if is_last else colours.PANEL)
    canvas.box(_MIDDLE, TILE - 20, TILE - 20, colours.PANEL)
    canvas.figure(_MIDDLE, ((0, -42), (42, 40), (-42, 40)), LOOKS[piece][2], 8)
    canvas.text((_MIDDLE[0], _MIDDLE[1] + 14), piece.upper(), 54, colours.PANEL)


def _canal(canvas: "Canvas") -> None:
    canvas.box(_MIDDLE, TILE, TILE // 2, WATER)
