"""Wood, card and stone, so that the boards look like one set. Light falls from above."""

import math
from random import Random

from bot.pictures.canvas import Canvas
from bot.pictures.colours import BLACK, WHITE, Colour, blend, faded
from bot.pictures.shapes import Gradient, Paint, Point

MARGIN = 6
_THICKNESS = 7
_MAPLE = Gradient((228, 184, 128), (204, 152, 96))
_GRAIN = (120, 68, 24)
BURNT = (84, 48, 20)
"""For lines and letters on wood."""


def slab(
    canvas: Canvas, size: tuple[int, int], face: Paint, edge: Colour, radius: int = 26
) -> None:
    """A board that fills a scene of this size, with its near edge showing."""
    width, height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - _THICKNESS
    x, y = size[0] / 2, MARGIN + height / 2
    canvas.box((x, y + _THICKNESS), width, height, edge, radius)
    canvas.box((x, y), width, height, face, radius)
    canvas.frame((x, y), width, height, Gradient(faded(WHITE, 0.22), faded(WHITE, 0.04)), radius, 2)


def wood(canvas: Canvas, size: tuple[int, int], radius: int = 26) -> None:
    slab(canvas, size, _MAPLE, (140, 92, 48), radius)
    (width, height), rng = size, Random(1)
    for y in range(MARGIN + 16, height - MARGIN - 20, 31):
        from_edge = min(y - MARGIN, height - MARGIN - _THICKNESS - y) - 10
        inset = MARGIN + 4 + max(radius - from_edge, 0)
        xs = [inset + (width - 2 * inset) * step // 9 for step in range(10)]
        drift, pen = rng.uniform(-6, 6), rng.choice((1, 2, 2, 4, 7))
        points = [(x, y + round(drift + 4 * math.sin(x / 130 + y / 90))) for x in xs]
        canvas.trace(points, faded(_GRAIN, 0.1 if pen < 4 else 0.05), pen)


def hollow(canvas: Canvas, at: Point, width: float, height: float, radius: float) -> None:
    """Carved into wood: its far wall is in shade, and its near lip catches the light."""
    canvas.box((at[0], at[1] + 2), width + 2, height + 2, faded(WHITE, 0.35), radius + 1)
    canvas.box(at, width, height, Gradient((116, 72, 36), (168, 116, 64)), radius)
    shade = Gradient(faded(BLACK, 0.16), faded(BLACK, 0.02))
    for pen in (3, 7):
        canvas.frame(at, width, height, shade, radius, pen)


def glow(canvas: Canvas, at: Point, radius: float, colour: Colour, opacity: float) -> None:
    """A disc that fades out towards its rim. A black one is a soft shadow."""
    fading = Gradient(faded(colour, opacity), faded(colour, 0), (0.5, 0.5), 0.3, 0.5)
    canvas.disc(at, radius, fading)


def stone(canvas: Canvas, at: Point, radius: float, lit: Colour, dark: Colour) -> None:
    x, y = at
    glow(canvas, (x + radius * 0.06, y + radius * 0.2), radius * 1.24, BLACK, 0.5)
    canvas.disc(at, radius, Gradient(lit, dark, (0.36, 0.28), 0.02, 0.74))


def bead(canvas: Canvas, radius: float, colour: Colour) -> None:
    """Of coloured glass."""
    stone(canvas, (0, 0), radius, blend(colour, WHITE, 0.4), blend(colour, BLACK, 0.25))
    canvas.disc((-radius * 0.3, -radius * 0.4), radius * 0.22, faded(WHITE, 0.85))
