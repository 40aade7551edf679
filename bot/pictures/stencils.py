"""Smooth-edged shapes, as masks to paint through.

Pillow draws hard edges, so each shape is drawn large and shrunk. That is slow, and done once.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

Point = tuple[int, int]
_FINE = 4


def _blank(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    mask = Image.new("L", (width * _FINE, height * _FINE))
    return mask, ImageDraw.Draw(mask)


@lru_cache(maxsize=128)
def rounded(width: int, height: int, radius: int, outline: int = 0) -> Image.Image:
    mask, pen = _blank(width, height)
    for inset, fill in ((0, 255), (outline, 0)) if outline else ((0, 255),):
        edge = inset * _FINE
        corners = (edge, edge, mask.width - 1 - edge, mask.height - 1 - edge)
        pen.rounded_rectangle(corners, max(radius - inset, 0) * _FINE, fill)
    return mask.reduce(_FINE)


@lru_cache(maxsize=256)
def figure(points: tuple[Point, ...], width: int) -> tuple[Image.Image, Point]:
    """A line or a filled polygon, drawn with a round pen, and where its top left corner lies."""
    margin = math.ceil(width / 2) + 1
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    mask, pen = _blank(max(xs) + margin - left, max(ys) + margin - top)
    fine = [((x - left) * _FINE, (y - top) * _FINE) for x, y in points]
    if len(fine) > 2:
        pen.polygon(fine, 255)
    pen.line([*fine, fine[0]], 255, width * _FINE)
    for point in fine:
        pen.circle(point, width * _FINE / 2 - 0.5, 255)
    return mask.reduce(_FINE), (left, top)


def trace(points: Sequence[tuple[float, float]], width: int, height: int, pen: int) -> Image.Image:
    """An open line through the points. No two are alike, so it is not kept."""
    mask, drawing = _blank(width, height)
    fine = [(x * _FINE, y * _FINE) for x, y in points]
    drawing.line(fine, 255, pen * _FINE)
    for point in fine:
        drawing.circle(point, pen * _FINE / 2 - 0.5, 255)
    return mask.reduce(_FINE)


@lru_cache(maxsize=512)
def lettering(text: str, size: int) -> Image.Image:
    """Centred on the height of a digit. The font is the one inside Pillow, made bold."""
    font = ImageFont.load_default(size * _FINE)
    mask, pen = _blank(math.ceil(font.getlength(text) / _FINE) + 4, size * 3 // 2)
    baseline = mask.height / 2 + size * _FINE * 0.35
    weight = max(1, size * _FINE // 44)
    pen.text((mask.width / 2, baseline), text, 255, font, "ms", stroke_width=weight)
    return mask.reduce(_FINE)
