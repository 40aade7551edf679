"""How Martian Chess looks: pyramids of three sizes, with each side's captures beside its zone."""

import math

from bot.games.martianchess.sheet import CANAL, PITCH, TRAY_DEPTH, ZONE_SIDE, Sheet
from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import BLACK, INK, LABEL, LAST, PANEL, SEAT_COLOURS, WHITE, blend, faded
from bot.pictures.materials import slab
from bot.pictures.picture import Picture, Turn
from bot.pictures.shapes import Gradient, Spot, Way
from bot.ui.words import _
from rules.game import Seat
from rules.martianchess import GAME
from rules.martianchess.board import DRONE, EMPTY, LAYOUTS, NAMES, PAWN, POINTS, QUEEN, WIDTH
from rules.martianchess.notation import read_move
from rules.martianchess.state import MartianChessState

WATER = (132, 216, 224)
# Pieces belong to nobody, so colour tells their kind: as do size, and pips or a letter.
LOOKS = {
    PAWN: (24, 23, (148, 220, 168)),
    DRONE: (30, 28, (204, 180, 252)),
    QUEEN: (37, 33, INK),
}
_GROUNDS = (
    ((148, 76, 60), (176, 100, 76)),
    ((52, 80, 124), (72, 104, 152)),
    ((44, 96, 80), (64, 120, 96)),
    ((88, 64, 124), (112, 84, 148)),
)
"""Each zone's dark and light squares. Partners have the same."""
_WARNING = 10
_HOURGLASS = ((-10, -13), (10, -13), (-10, 13), (10, 13))
_TRAY, _MARK, _SCORE = 187, 336, 288
_TAKEN = {QUEEN: 212, DRONE: 126, PAWN: 54}
"""How far from the canal each lies in a tray."""


@sprite
def _board(canvas: Canvas, sheet: Sheet, teams: bool, label_size: int) -> None:
    (x, y), (across, down), layout = sheet.middle, sheet.extent, LAYOUTS[sheet.players]
    slab(canvas, sheet.size, Gradient((48, 56, 88), (36, 40, 68)), (16, 20, 36))
    canvas.box((x, y), across + 8, down + 8, faded(BLACK, 0.4), 6)
    for square in layout.squares:
        at, seat = sheet.centre(square), layout.owners[square]
        file, rank = NAMES[square][0], NAMES[square][1]
        shades = _GROUNDS[seat % 2 if teams else seat]
        canvas.box(at, PITCH, PITCH, shades[sum(divmod(square, WIDTH)) % 2])
        canvas.spot(NAMES[square], Spot(at, PITCH, PITCH))
        if file == "a":
            canvas.text((x - across // 2 - 19, at[1]), rank, label_size, LABEL)
        if rank == "1":
            canvas.text((at[0], y + down // 2 + 16), file, label_size, LABEL)
    _canals(canvas, sheet)
    for seat in range(sheet.players):
        tray = (TRAY_DEPTH, ZONE_SIDE) if sheet.players == 2 else (ZONE_SIDE, TRAY_DEPTH)
        ground = faded(_GROUNDS[seat % 2][0], 0.55) if teams else faded(BLACK, 0.24)
        canvas.box(sheet.in_tray(seat, _TRAY), *tray, ground, 18)


def _canals(canvas: Canvas, sheet: Sheet) -> None:
    (x, y), (across, down) = sheet.middle, sheet.extent
    waves = [(n, 1 + 3 * math.sin(n / 8)) for n in range(12 - across // 2, across // 2 - 10, 5)]
    deep = blend(WATER, PANEL, 0.45)
    if sheet.players == 2:
        canvas.box((x, y), across, CANAL, Gradient(deep, WATER))
    else:
        for size in ((across, CANAL), (CANAL, down)):
            canvas.box((x, y), *size, blend(WATER, deep, 0.5))
        canvas.trace([(x + aside, y + along) for along, aside in waves], faded(WHITE, 0.5), 2)
    canvas.trace([(x + along, y + aside) for along, aside in waves], faded(WHITE, 0.5), 2)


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


def _tray(canvas: Canvas, sheet: Sheet, view: MartianChessState, seat: Seat) -> None:
    """In teams it has the partner's mark too, and the team's points."""
    (x, y), partners = sheet.in_tray(seat, _MARK), view.partners(seat)
    canvas.mark((x, y - 25 * len(partners)), GAME.sides[seat], 15, SEAT_COLOURS[seat])
    for partner in partners:
        canvas.text((x, y + 2), "+", 24, INK)
        canvas.mark((x, y + 27), GAME.sides[partner], 12, SEAT_COLOURS[partner])
    canvas.text(sheet.in_tray(seat, _SCORE), view.standings[seat], 42, INK)
    for piece, out in _TAKEN.items():
        (x, y), count = sheet.in_tray(seat, out), view.captured[seat].count(piece)
        for _each in range(count):
            look = _pyramid(piece, canvas.layout is Layout.PICTURE)
            canvas.piece(look, (x - 4, y), f"taken{seat}")
        if count > 1:
            canvas.text((x + 30, y - 18), count, 26, INK)


def _hourglass(canvas: Canvas, sheet: Sheet, view: MartianChessState) -> None:
    """With four there is no free margin, so it stands where the canals cross."""
    x, y = sheet.middle
    if sheet.players == 2:
        canvas.figure((570, y - 76), _HOURGLASS, INK, 2)
        canvas.text((570, y - 36), f"{view.quiet}/{view.quiet_limit}", 26, INK)
    else:
        canvas.box((x, y), 76, 42, PANEL, 21)
        canvas.figure((x - 18, y), [(a * 0.7, b * 0.8) for a, b in _HOURGLASS], INK, 2)
        canvas.text((x + 12, y), view.quiet_limit - view.quiet, 28, INK)


class MartianChessScene(Picture[MartianChessState]):
    has_own_ground = True

    def paint(self, canvas: Canvas, view: MartianChessState, last: Turn) -> None:
        sheet = Sheet.seen_by(view.players, canvas.viewer)
        canvas.size, is_picture = sheet.size, canvas.layout is Layout.PICTURE
        label_size = (25 if is_picture else 19) + 4 * (view.players > 2)
        canvas.put(_board(sheet, view.teams, label_size))
        for move in map(read_move, last.moves):
            start, end = sheet.centre(move.start), sheet.centre(move.end)
            canvas.line(start, end, faded(LAST, 0.55), 6)
            canvas.disc(start, 9, LAST)
            canvas.frame(end, PITCH, PITCH, LAST, 4, 4)
        for seat in range(view.players):
            _tray(canvas, sheet, view, seat)
        for square, piece in enumerate(view.cells):
            if piece != EMPTY:
                canvas.piece(_pyramid(piece, is_picture), sheet.centre(square), NAMES[square])
        if view.quiet and view.quiet_limit - view.quiet <= _WARNING:
            _hourglass(canvas, sheet, view)

    def way(self, view: MartianChessState, seat: Seat, move: str) -> Way:
        start, end, _piece, suffix = read_move(move)
        squares = NAMES[start], NAMES[end]
        return Way(squares, squares, takes=NAMES[end] if suffix.startswith("-") else "")

    def label(self, view: MartianChessState, spot: str) -> str:
        names = {PAWN: _("pawn"), DRONE: _("drone"), QUEEN: _("queen")}
        piece = view.cells[NAMES.index(spot)]
        return spot if piece == EMPTY else f"{spot}, {names[piece]}"
