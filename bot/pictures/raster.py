"""A scene as pixels. Pillow draws hard edges, so each shape is drawn large and shrunk."""

import io
import math
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.canvas import Canvas
from bot.pictures.colours import PANEL, Colour, blend
from bot.pictures.shapes import Box, Gradient, Paint, Path, Shape, Sprite, Text

_FINE = 4
_LARGE = 170 * 170
_RADIAL_UNIT = 181
"""The level of Pillow's radial gradient at 128 pixels from its centre."""
_COLOURS, _BOARD_COLOURS, _STEPS = 255, 96, 6
"""A GIF needs one more colour, for what has not changed."""


class _Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """The one inside Pillow, so that the machine needs none."""
    return ImageFont.load_default(size * _FINE)


def _area(shape: Shape, x: float, y: float) -> _Area:
    if isinstance(shape, Path):
        (xs, ys), pen = zip(*shape.points, strict=True), shape.pen / 2
        left, top, right, bottom = min(xs) - pen, min(ys) - pen, max(xs) + pen, max(ys) + pen
    else:
        if isinstance(shape, Text):
            right, bottom = (
                _font(shape.size).getlength(shape.words) / _FINE / 2 + 2,
                shape.size * 0.75,
            )
        else:
            right, bottom = shape.width / 2, shape.height / 2
        left, top = -right, -bottom
    left, top = math.floor(x + left), math.floor(y + top)
    return _Area(
        left, top, max(math.ceil(x + right), left + 1), max(math.ceil(y + bottom), top + 1)
    )


def _mask(shape: Shape, x: float, y: float, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    pen, x, y = ImageDraw.Draw(mask), x * _FINE, y * _FINE
    if isinstance(shape, Box):
        for inset, fill in ((0, 255), (shape.pen, 0)) if shape.pen else ((0, 255),):
            dx, dy = ((side / 2 - inset) * _FINE for side in (shape.width, shape.height))
            if min(dx, dy) >= 1:
                corners = round(x - dx), round(y - dy), round(x + dx) - 1, round(y + dy) - 1
                pen.rounded_rectangle(corners, round(max(shape.radius - inset, 0) * _FINE), fill)
    elif isinstance(shape, Path):
        points = [(x + dx * _FINE, y + dy * _FINE) for dx, dy in shape.points]
        if shape.is_closed:
            pen.polygon(points, 255)
        if width := round(shape.pen * _FINE):
            pen.line(points + points[: shape.is_closed], 255, width)
            for point in points:
                pen.circle(point, width / 2 - 0.5, 255)
    else:
        baseline, weight = y + shape.size * _FINE * 0.35, max(1, shape.size * _FINE // 44)
        pen.text((x, baseline), shape.words, 255, _font(shape.size), "ms", stroke_width=weight)
    return mask.reduce(_FINE)


def _filled(paint: Paint, size: tuple[int, int]) -> Image.Image:
    if not isinstance(paint, Gradient):
        return Image.new("RGBA", size, paint)
    if paint.centre is None:
        unit, distance = 255, Image.linear_gradient("L").resize(size)
    else:
        left, top = (128 * (1 - share) for share in paint.centre)
        around = (left, top, left + 128, top + 128)
        unit, distance = _RADIAL_UNIT, Image.radial_gradient("L").resize(size, box=around)
    shares = [(level / unit - paint.start) / (paint.end - paint.start) for level in range(256)]
    mix = distance.point([round(255 * min(max(share, 0), 1)) for share in shares])
    return Image.composite(_filled(paint.last, size), _filled(paint.first, size), mix)


@lru_cache(maxsize=1024)
def _extent(sprite: Sprite) -> _Area:
    lefts, tops, rights, bottoms = zip(*(_area(*each) for each in sprite.shapes), strict=True)
    return _Area(min(lefts), min(tops), max(rights), max(bottoms))


def _drawn(sprite: Sprite) -> Image.Image:
    whole = _extent(sprite)
    drawing = Image.new("RGBA", whole.size)
    for shape, x, y in sprite.shapes:
        area = _area(shape, x, y)
        layer, mask = (
            Image.new("RGBA", area.size),
            _mask(shape, x - area.left, y - area.top, area.size),
        )
        fill = _filled(shape.paint, area.size)
        layer.paste(fill, mask=mask)
        fill.putalpha(layer.getchannel("A"))
        drawing.alpha_composite(fill, (area.left - whole.left, area.top - whole.top))
    return drawing


# A board takes as much memory as a hundred pieces, so few of them are kept.
_small, _large = lru_cache(maxsize=512)(_drawn), lru_cache(maxsize=12)(_drawn)


def _pixels(sprite: Sprite) -> Image.Image:
    return (_large if math.prod(_extent(sprite).size) > _LARGE else _small)(sprite)


def image(canvas: Canvas, width: int = 0) -> Image.Image:
    """With margins to make it at least so wide."""
    margin = max(width - canvas.size[0], 0) // 2
    whole = Image.new("RGB", (canvas.size[0] + 2 * margin, canvas.size[1]), PANEL)
    for sprite, x, y, _place, _counts in canvas.items:
        if sprite.shapes:
            pixels, area = _pixels(sprite), _extent(sprite)
            whole.paste(pixels, (margin + round(x) + area.left, round(y) + area.top), pixels)
    return whole


@lru_cache(maxsize=1024)
def _colours(sprite: Sprite) -> frozenset[Colour]:
    paints = (shape.paint for shape, _x, _y in sprite.shapes)
    colours = chain(*(paint[:2] if isinstance(paint, Gradient) else [paint] for paint in paints))
    return frozenset(tuple(colour[:3]) for colour in colours)


def _spread(colours: list[Colour], most: int, method: Image.Quantize) -> list[int]:
    strip = Image.frombytes("RGB", (len(colours), 1), bytes(chain(*colours)))
    return strip.quantize(most, method).getpalette() or []


@lru_cache(maxsize=24)
def _palette(board: Sprite | None, colours: frozenset[Colour]) -> Image.Image:
    """The colours themselves, the board's shades, and a spread of the blends that edges make."""
    exact = sorted(colours)[: _COLOURS // 2]
    entries = [*chain(*exact)]
    if board:
        shades = Image.new("RGB", _extent(board).size, PANEL)
        shades.paste(_pixels(board), mask=_pixels(board))
        sample = shades.resize((160, 160), Image.Resampling.NEAREST)
        entries += sample.quantize(_BOARD_COLOURS).getpalette() or []
    blends = [blend(a, b, n / _STEPS) for a, b in combinations(exact, 2) for n in range(1, _STEPS)]
    entries += _spread([PANEL, *blends], _COLOURS - len(entries) // 3, Image.Quantize.MAXCOVERAGE)
    holder = Image.new("P", (1, 1))
    holder.putpalette(entries)
    return holder


def palette(*canvases: Canvas) -> Image.Image:
    """For `indexed`. It is kept, since Pillow notes on it the nearest colours, which are slow."""
    sprites = dict.fromkeys(item.sprite for canvas in canvases for item in canvas.items)
    board = next((sprite for sprite in sprites if sprite.shapes), None)
    return _palette(board, frozenset([PANEL]).union(*map(_colours, sprites)))


def indexed(whole: Image.Image, colours: Image.Image) -> Image.Image:
    """A third of the bytes, and so much quicker to compress."""
    return whole.quantize(palette=colours, dither=Image.Dither.NONE)


def png(canvas: Canvas, width: int = 0) -> bytes:
    file = io.BytesIO()
    indexed(image(canvas, width), palette(canvas)).save(file, "PNG", compress_level=2)
    return file.getvalue()
