"""The strokes that make each shape. The same shape in the same place is the same stroke."""

from functools import lru_cache

from PIL import Image

from bot.pictures import stencils
from bot.pictures.colours import Colour
from bot.pictures.stencils import Point
from bot.pictures.tiles import Stroke

_LARGEST_STENCIL = 200
_KEPT = 4096


def _through(mask: Image.Image, corner: Point, colour: Colour) -> Stroke:
    return Stroke(colour, (*corner, corner[0] + mask.width, corner[1] + mask.height), mask)


def _centred(mask: Image.Image, at: Point, colour: Colour) -> Stroke:
    return _through(mask, (at[0] - mask.width // 2, at[1] - mask.height // 2), colour)


@lru_cache(maxsize=_KEPT)
def rounded(at: Point, width: int, height: int, colour: Colour, radius: int, pen: int) -> Stroke:
    return _centred(stencils.rounded(width, height, radius, pen), at, colour)


@lru_cache(maxsize=_KEPT)
def box(at: Point, width: int, height: int, colour: Colour, radius: int) -> tuple[Stroke, ...]:
    left, top = at[0] - width // 2, at[1] - height // 2
    right, bottom = left + width, top + height
    if not radius:
        return (Stroke(colour, (left, top, right, bottom)),)
    if min(width, height) <= _LARGEST_STENCIL:
        return (_centred(stencils.rounded(width, height, radius, 0), at, colour),)
    disc = stencils.rounded(2 * radius, 2 * radius, radius, 0)
    xs, ys = (left + radius, right - radius), (top + radius, bottom - radius)
    return (
        Stroke(colour, (xs[0], top, xs[1], bottom)),
        Stroke(colour, (left, ys[0], right, ys[1])),
        *(_centred(disc, (x, y), colour) for x in xs for y in ys),
    )


@lru_cache(maxsize=_KEPT // 4)
def figure(at: Point, points: tuple[Point, ...], colour: Colour, pen: int) -> Stroke:
    mask, (left, top) = stencils.figure(points, pen)
    return _through(mask, (at[0] + left, at[1] + top), colour)


@lru_cache(maxsize=_KEPT // 2)
def lettering(at: Point, text: str, size: int, colour: Colour) -> Stroke:
    return _centred(stencils.lettering(text, size), at, colour)


@lru_cache(maxsize=8)
def trace(points: tuple[tuple[float, float], ...], colour: Colour, pen: int) -> Stroke:
    xs, ys = zip(*points, strict=True)
    left, top = int(min(xs)) - pen, int(min(ys)) - pen
    width, height = int(max(xs)) + pen + 1 - left, int(max(ys)) + pen + 1 - top
    within = [(x - left, y - top) for x, y in points]
    return _through(stencils.trace(within, width, height, pen), (left, top), colour)
