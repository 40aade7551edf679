"""Martian Chess: pyramids of three sizes, with each side's captures beside its zone."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.pictures.colours import INK, LABEL, LAST, PANEL, SIDES, TILE, blend
from bot.pictures.picture import WIDTH, Footprint, Picture, Spot, Turn, listed
from bot.ui.words import _, ngettext, say
from rules.game import SEATS, Seat
from rules.martianchess import GAME
from rules.martianchess.board import (
    DRONE,
    EMPTY,
    FILES,
    NAMES,
    PAWN,
    QUEEN,
    SQUARES,
    ZONE,
    zone_of,
)
from rules.martianchess.notation import read_move
from rules.martianchess.state import MartianChessState

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_PITCH, _CANAL, _LEFT, _TOP = 88, 26, 50, 16
_ZONE_SIDE = 4 * _PITCH
_BOTTOM = _TOP + 2 * _ZONE_SIDE + _CANAL
_ASIDE = (_LEFT + _ZONE_SIDE + WIDTH) // 2
WATER = (132, 216, 224)
# Pieces belong to nobody, so colour tells their kind: as do size and letter.
LOOKS = {
    PAWN: (21, 24, (148, 220, 168)),
    DRONE: (27, 29, (204, 180, 252)),
    QUEEN: (34, 34, INK),
}
_WARNING = 10
_HOURGLASS = ((-10, -13), (10, -13), (-10, 13), (10, 13))


def _centre(square: int) -> tuple[int, int]:
    rank, file = divmod(square, len(FILES))
    up = rank * _PITCH + _PITCH // 2 + _CANAL * zone_of(square)
    return _LEFT + file * _PITCH + _PITCH // 2, _BOTTOM - up


def _piece(canvas: "Canvas", at: tuple[int, int], piece: str) -> None:
    reach, letter_size, colour = LOOKS[piece]
    outline = ((0, -reach), (reach, reach), (-reach, reach))
    canvas.figure(at, outline, PANEL, 12)
    canvas.figure(at, outline, colour, 7)
    canvas.text((at[0], at[1] + round(reach * 0.4)), piece.upper(), letter_size, PANEL)


def _aside(canvas: "Canvas", view: MartianChessState, seat: Seat) -> None:
    top = _TOP + (1 - seat) * (_ZONE_SIDE + _CANAL)
    canvas.box((_ASIDE, top + _ZONE_SIDE // 2), 206, _ZONE_SIDE, blend(PANEL, TILE, 0.55), 18)
    canvas.mark((_ASIDE - 42, top + 48), GAME.sides[seat], 26, SIDES[seat])
    canvas.text((_ASIDE + 38, top + 48), view.scores[seat], 54, INK)
    canvas.box((_ASIDE, top + 96), 160, 2, TILE)
    y = top + 110
    for piece in dict.fromkeys(view.captured[seat]):
        half = LOOKS[piece][0] + 9
        _piece(canvas, (_ASIDE - 42, y + half), piece)
        canvas.mark((_ASIDE + 20, y + half + 5), "X", 9, LABEL)
        canvas.text((_ASIDE + 54, y + half + 4), view.captured[seat].count(piece), 34, INK)
        y += 2 * half


class MartianChessPicture(Picture[MartianChessState]):
    def draws(self, view: MartianChessState) -> bool:
        return view.players == 2

    def size(self, view: MartianChessState) -> tuple[int, int]:
        return WIDTH, _BOTTOM + 48

    def paint(self, canvas: "Canvas", view: MartianChessState, last: Turn) -> None:
        moves = [read_move(move) for move in last.moves]
        for square in SQUARES:
            (x, y), (rank, file) = _centre(square), divmod(square, len(FILES))
            shade = blend(TILE, SIDES[zone_of(square)], 0.3 if (rank + file) % 2 else 0.16)
            canvas.box((x, y), _PITCH, _PITCH, shade)
            if file == 0:
                canvas.text((_LEFT - 24, y), rank + 1, 28, LABEL)
            if rank == 0:
                canvas.text((x, _BOTTOM + 22), FILES[file], 30, LABEL)
        middle = (_TOP + _BOTTOM) // 2
        canvas.box((_LEFT + _ZONE_SIDE // 2, middle), _ZONE_SIDE, _CANAL, WATER)
        waves = [(_LEFT + x, middle + 4 * math.sin(x / 7)) for x in range(12, _ZONE_SIDE - 10, 2)]
        canvas.trace(waves, blend(WATER, PANEL, 0.55), 3)
        for move in moves:
            canvas.frame(_centre(move.end), _PITCH, _PITCH, LAST, 8, 5)
            canvas.disc(_centre(move.start), 11, LAST)
            canvas.line(_centre(move.start), _centre(move.end), LAST, 7)
        for square, piece in enumerate(view.cells):
            if piece != EMPTY:
                _piece(canvas, _centre(square), piece)
        for seat in SEATS:
            _aside(canvas, view, seat)
        if view.quiet and view.quiet_limit - view.quiet <= _WARNING:
            canvas.figure((_ASIDE - 56, _BOTTOM + 24), _HOURGLASS, INK, 2)
            canvas.text((_ASIDE + 16, _BOTTOM + 24), f"{view.quiet}/{view.quiet_limit}", 28, INK)

    def footprint(self, view: MartianChessState, move: str) -> Footprint:
        start, end, _piece, _suffix = read_move(move)
        return Footprint(Spot(_centre(end), _PITCH, _PITCH), _centre(start))

    def sentences(self, view: MartianChessState) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        scores = (
            # Translators: for a screen reader; the count is of points. Triangle (▲) is a side.
            ngettext(
                "Triangle, on ranks 1 to 4, has scored {count}.",
                "Triangle, on ranks 1 to 4, has scored {count}.",
                view.scores[0],
            ),
            # Translators: Square (■) is the other side.
            ngettext(
                "Square, on ranks 5 to 8, has scored {count}.",
                "Square, on ranks 5 to 8, has scored {count}.",
                view.scores[1],
            ),
        )
        for seat, score in enumerate(scores):
            zone = list(enumerate(view.zone(seat), seat * ZONE))
            queens, drones, pawns = (
                listed(NAMES[square] for square, piece in zone if piece == kind)
                for kind in (QUEEN, DRONE, PAWN)
            )
            yield score
            yield _("Its queens: {squares}.", squares=queens)
            yield _("Its drones: {squares}.", squares=drones)
            yield _("Its pawns: {squares}.", squares=pawns)


PICTURE = MartianChessPicture()
