"""The sea, ships and shots of Battleship, at any size of square."""

from bot.pictures.canvas import Canvas, sprite
from bot.pictures.colours import BLACK, INK, LABEL, LAST, WHITE, faded
from bot.pictures.materials import glow, slab
from bot.pictures.shapes import Berth, Gradient, Point, Spot
from rules.battleship.grid import NAMES, ROWS, SIZE, SQUARES, Ship

_SEA = Gradient((36, 112, 168), (20, 68, 124))
_HULL, _DECK, _STEEL = (196, 208, 220), (148, 164, 184), (80, 96, 120)
FIRE, EMBER, WRECK = (228, 60, 52), (252, 132, 56), (16, 24, 40)
CASE = (32, 40, 64)
_LABELLED_PITCH = 40


def centre(corner: Point, pitch: int, square: int) -> Point:
    row, column = divmod(square, SIZE)
    return corner[0] + column * pitch + pitch // 2, corner[1] + row * pitch + pitch // 2


def case(canvas: Canvas, size: tuple[int, int]) -> None:
    slab(canvas, size, Gradient((40, 52, 80), CASE), (12, 16, 32))


def sea(canvas: Canvas, corner: Point, pitch: int) -> None:
    side = SIZE * pitch
    x, y = corner[0] + side // 2, corner[1] + side // 2
    canvas.box((x, y), side + 6, side + 6, faded(BLACK, 0.35), 11)
    canvas.box((x, y), side, side, _SEA, 8)
    for index, letter in enumerate(ROWS):
        across, down = centre(corner, pitch, index * (SIZE + 1))
        if pitch >= _LABELLED_PITCH:
            canvas.text((across, corner[1] - 19), index + 1, 22, LABEL)
            canvas.text((corner[0] - 19, down), letter, 22, LABEL)
        if index:
            pen = 2 if pitch >= _LABELLED_PITCH else 1
            canvas.box((across - pitch // 2, y), pen, side, faded(WHITE, 0.13))
            canvas.box((x, down - pitch // 2), side, pen, faded(WHITE, 0.13))


@sprite
def squares(canvas: Canvas, pitch: int) -> None:
    for square in SQUARES:
        canvas.spot(NAMES[square], Spot(centre((0, 0), pitch, square), pitch, pitch, 6))


@sprite
def ship(canvas: Canvas, length: int, along_row: bool, pitch: int) -> None:
    def turned(along: float, across: float) -> Point:
        """From squares along the ship, with its bow on the left, to the scene."""
        return (along * pitch, across * pitch) if along_row else (across * pitch, along * pitch)

    def outline(end: float, beam: float) -> list[Point]:
        side = ((-end, 0), (0.3 - end, 0.6), (0.8 - end, 1), (end - 0.3, 1), (end, 0.6))
        return [turned(x, y * beam) for x, y in (*side, *((x, -y) for x, y in side[:0:-1]))]

    end = length / 2 - 0.14
    canvas.figure((pitch / 24, pitch / 12), outline(end, 0.3), faded(BLACK, 0.3), pitch / 6)
    canvas.figure((0, 0), outline(end, 0.3), _HULL, pitch / 8)
    canvas.figure((0, 0), outline(end - 0.09, 0.22), _DECK, pitch / 12)
    for square in range(length):
        along = square - (length - 1) / 2 + 0.22 * (square == 0)
        if square == length // 2:
            canvas.box(turned(along, 0), *turned(0.66, 0.36), _STEEL, pitch / 10)
            canvas.box(turned(along, 0), *turned(0.36, 0.2), _HULL, pitch / 16)
        else:
            muzzle = along + (0.32 if square > length // 2 else -0.32)
            canvas.line(turned(along, 0), turned(muzzle, 0), _STEEL, pitch / 14)
            canvas.disc(turned(along, 0), pitch * 0.14, _STEEL)


def berth(laid: Ship, corner: Point, pitch: int) -> Berth:
    (left, top), (right, bottom) = (centre(corner, pitch, laid.squares[n]) for n in (0, -1))
    at = (left + right) // 2, (top + bottom) // 2
    spot = Spot(at, right - left + pitch, bottom - top + pitch, 12)
    return Berth(str(laid), ship(laid.length, laid.along_row, pitch), spot)


@sprite
def miss(canvas: Canvas, pitch: int) -> None:
    canvas.ring((0, 0), pitch * 0.26, faded(WHITE, 0.18), pitch / 24)
    canvas.disc((0, 0), pitch * 0.12, faded(WHITE, 0.78))


@sprite
def hit(canvas: Canvas, pitch: int) -> None:
    glow(canvas, (0, 0), pitch * 0.52, EMBER, 0.6)
    canvas.disc((0, 0), pitch * 0.34, Gradient(EMBER, FIRE, (0.4, 0.3), 0, 0.6))
    canvas.mark((0, 0), "X", round(pitch * 0.18), WHITE)


@sprite
def wreck(canvas: Canvas, pitch: int, sank: int) -> None:
    """The shot that sank a ship bears its length."""
    canvas.box((0, 0), pitch * 0.84, pitch * 0.84, WRECK, pitch / 7)
    canvas.frame((0, 0), pitch * 0.84, pitch * 0.84, FIRE, pitch / 7, max(1.5, pitch / 20))
    if sank:
        canvas.text((0, 0), sank, pitch * 4 // 7, INK)
    else:
        canvas.mark((0, 0), "X", round(pitch * 0.16), FIRE)


@sprite
def sights(canvas: Canvas) -> None:
    canvas.ring((0, 0), 16, LAST, 3)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        canvas.line((8 * x, 8 * y), (21 * x, 21 * y), LAST, 3)
