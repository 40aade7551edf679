"""A picture put together from square tiles, each painted only the first time that it is seen.

A move changes little of a board, and boards of one game have much in common. Pasting goes
straight to Pillow's core, since the checks of `Image.paste` cost more than the copy.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image

from bot.pictures.colours import PANEL, Colour
from bot.pictures.palette import indexed, palette_of
from bot.pictures.png import png
from bot.pictures.stencils import Point

Area = tuple[int, int, int, int]
_SIDE = 80
_KEPT = 1536
"""About 12 MB."""


class Stroke:
    """One colour on an area, perhaps through a mask. Equal only to itself, which is quick."""

    __slots__ = ("area", "colour", "mask", "tiles")

    def __init__(self, colour: Colour, area: Area, mask: Image.Image | None = None) -> None:
        self.colour, self.area, self.mask = colour, area, [mask.im] if mask else []
        left, top, right, bottom = area
        across = range(max(left, 0) // _SIDE * _SIDE, right, _SIDE)
        down = range(max(top, 0) // _SIDE * _SIDE, bottom, _SIDE)
        self.tiles = [_corner(x, y) for y in down for x in across]


@lru_cache(maxsize=4096)
def _corner(x: int, y: int) -> Point:
    """So that the strokes share these."""
    return x, y


def paint(image: Image.Image, strokes: Iterable[Stroke], corner: Point = (0, 0)) -> None:
    (x, y), paste = corner, image.im.paste
    for stroke in strokes:
        left, top, right, bottom = stroke.area
        paste(stroke.colour, (left - x, top - y, right - x, bottom - y), *stroke.mask)


@lru_cache(maxsize=_KEPT)
def _tile(corner: Point, strokes: tuple[Stroke, ...], colours: frozenset[Colour]) -> Image.Image:
    image = Image.new("RGB", (_SIDE, _SIDE), PANEL)
    paint(image, strokes, corner)
    return indexed(image, colours)


def tiled_png(
    size: tuple[int, int], strokes: Sequence[Stroke], colours: frozenset[Colour], margin: int
) -> bytes:
    """`margin` is added on the left and on the right."""
    touching = defaultdict[Point, list[Stroke]](list)
    for stroke in strokes:
        for corner in stroke.tiles:
            touching[corner].append(stroke)
    (width, height), blank = size, _tile((0, 0), (), colours).getpixel((0, 0))
    rows = Image.new("P", (1 + width + 2 * margin, height), blank)
    paste = rows.im.paste
    for corner, some in touching.items():
        x, y = corner[0] + 1 + margin, corner[1]
        paste(_tile(corner, tuple(some), colours).im, (x, y, x + _SIDE, y + _SIDE))
    rows.paste(blank or 0, (1 + margin + width, 0, rows.width, height))
    rows.paste(0, (0, 0, 1, height))
    return png((rows.width - 1, height), palette_of(colours), rows.tobytes())
