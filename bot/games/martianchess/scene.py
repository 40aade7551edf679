"""How Martian Chess looks: pyramids of three sizes, with each side's captures beside its zone."""

import math

from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import BLACK, INK, LABEL, LAST, PANEL, SIDES, WHITE, blend, faded
from bot.pictures.materials import slab
from bot.pictures.picture import WIDTH, Picture, Turn
from bot.pictures.shapes import Gradient, Point, Spot, Way
from bot.ui.words import _
from rules.game import SEATS, Seat
from rules.martianchess import GAME
from rules.martianchess.board import (
    DRONE,
    EMPTY,
    FILES,
    NAMES,
    PAWN,
    POINTS,
    QUEEN,
    SQUARES,
    zone_of,
)
from rules.martianchess.notation import read_move
from rules.martianchess.state import MartianChessState

_SIZE, _PITCH, _CANAL = (WIDTH, 790), 88, 22
_X, _Y = 328, 385
_HALF = 2 * _PITCH
WATER = (132, 216, 224)
# Pieces belong to nobody, so colour tells their kind: as do size, and pips or a letter.
LOOKS = {
    PAWN: (24, 23, (148, 220, 168)),
    DRONE: (30, 28, (204, 180, 252)),
    QUEEN: (37, 33, INK),
}
_GROUNDS = (((148, 76, 60), (176, 100, 76)), ((52, 80, 124), (72, 104, 152)))
"""Each zone's dark and light squares."""
_WARNING = 10
_HOURGLASS = ((-10, -13), (10, -13), (-10, 13), (10, 13))


def _centre(square: int, near: Seat) -> Point:
    (rank, file), turn = divmod(square, len(FILES)), -1 if near else 1
    up = (rank - 3.5) * _PITCH + (zone_of(square) - 0.5) * _CANAL
    return _X + turn * (file - 1.5) * _PITCH, _Y - turn * up


def _aside(seat: Seat, near: Seat, out: int) -> Point:
    """In a side's tray, so far from the canal."""
    return (570, _Y + out) if seat == near else (66, _Y - out)


@sprite
def _board(canvas: Canvas, near: Seat, label_size: int) -> None:
    slab(canvas, _SIZE, Gradient((48, 56, 88), (36, 40, 68)), (16, 20, 36))
    canvas.box((_X, _Y), 2 * _HALF + 8, 4 * _HALF + _CANAL + 8, faded(BLACK, 0.4), 6)
    for square in SQUARES:
        (x, y), (rank, file) = _centre(square, near), divmod(square, len(FILES))
        canvas.box((x, y), _PITCH, _PITCH, _GROUNDS[zone_of(square)][(rank + file) % 2])
        canvas.spot(NAMES[square], Spot((x, y), _PITCH, _PITCH))
        if file == 0:
            canvas.text((_X - _HALF - 19, y), rank + 1, label_size, LABEL)
        if rank == 0:
            canvas.text((x, _Y + 2 * _HALF + 25), FILES[file], label_size, LABEL)
    canvas.box((_X, _Y), 2 * _HALF, _CANAL, Gradient(blend(WATER, PANEL, 0.45), WATER))
    waves = [(_X + x, _Y + 1 + 3 * math.sin(x / 8)) for x in range(12 - _HALF, _HALF - 10, 5)]
    canvas.trace(waves, faded(WHITE, 0.5), 2)
    for seat in SEATS:
        canvas.box(_aside(seat, near, 187), 96, 2 * _HALF, faded(BLACK, 0.24), 18)
        canvas.mark(_aside(seat, near, 336), GAME.sides[seat], 14, SIDES[seat])


@sprite
def _pyramid(canvas: Canvas, piece: str, is_lettered: bool) -> None:
    reach, letter_size, colour = LOOKS[piece]
    wide, foot = reach * 0.92, reach * 0.72
    top, left, front, right = (0, -reach), (-wide, foot), (wide * 0.42, reach), (wide, foot * 0.8)
    shadow = ((-wide, foot), front, (wide * 1.16, foot), (wide * 0.4, foot * 0.3))
    for pen in (9, 4):
        canvas.figure((2, 2), shadow, faded(BLACK, 0.16), pen)
    canvas.figure((0, 0), (top, front, right), blend(colour, PANEL, 0.42), 3)
    lit = Gradient(blend(colour, WHITE, 0.45), blend(colour, PANEL, 0.08))
    canvas.figure((0, 0), (top, left, front), lit, 3)
    if is_lettered:
        canvas.text((-wide * 0.17, reach * 0.36), piece.upper(), letter_size, PANEL)
        return
    for pip in range(POINTS[piece]):
        x = (pip - (POINTS[piece] - 1) / 2) * 10.5
        canvas.disc((x - wide * 0.2, reach * 0.56 + x * 0.2), 3.5, faded(PANEL, 0.8))


class MartianChessScene(Picture[MartianChessState]):
    has_own_ground = True

    def draws(self, view: MartianChessState) -> bool:
        return view.players == 2

    def paint(self, canvas: Canvas, view: MartianChessState, last: Turn) -> None:
        canvas.size, near, is_picture = _SIZE, canvas.viewer or 0, canvas.layout is Layout.PICTURE
        canvas.put(_board(near, 25 if is_picture else 19))
        for move in map(read_move, last.moves):
            start, end = _centre(move.start, near), _centre(move.end, near)
            canvas.line(start, end, faded(LAST, 0.55), 6)
            canvas.disc(start, 9, LAST)
            canvas.frame(end, _PITCH, _PITCH, LAST, 4, 4)
        for seat in SEATS:
            canvas.text(_aside(seat, near, 288), view.scores[seat], 42, INK)
            for piece, out in ((QUEEN, 212), (DRONE, 126), (PAWN, 54)):
                (x, y), count = _aside(seat, near, out), view.captured[seat].count(piece)
                for _each in range(count):
                    canvas.piece(_pyramid(piece, is_picture), (x - 4, y), f"taken{seat}")
                if count > 1:
                    canvas.text((x + 30, y - 18), count, 26, INK)
        for square, piece in enumerate(view.cells):
            if piece != EMPTY:
                canvas.piece(_pyramid(piece, is_picture), _centre(square, near), NAMES[square])
        if view.quiet and view.quiet_limit - view.quiet <= _WARNING:
            canvas.figure((570, _Y - 76), _HOURGLASS, INK, 2)
            canvas.text((570, _Y - 36), f"{view.quiet}/{view.quiet_limit}", 26, INK)

    def way(self, view: MartianChessState, seat: Seat, move: str) -> Way:
        start, end, _piece, suffix = read_move(move)
        squares = NAMES[start], NAMES[end]
        return Way(squares, squares, takes=NAMES[end] if suffix.startswith("-") else "")

    def label(self, view: MartianChessState, spot: str) -> str:
        names = {PAWN: _("pawn"), DRONE: _("drone"), QUEEN: _("queen")}
        piece = view.cells[NAMES.index(spot)]
        return spot if piece == EMPTY else f"{spot}, {names[piece]}"
