"""A picture being painted. Shapes are placed by their centres."""

import io
import math
from collections.abc import Iterable, Sequence
from functools import reduce

from PIL import Image, ImageChops, ImageOps, ImageStat

from bot.pictures import stencils
from bot.pictures.colours import PANEL, Colour
from bot.pictures.palette import indexed
from bot.pictures.picture import Picture, Turn, V
from bot.pictures.stencils import Point

_LARGEST_STENCIL = 200


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGB", size, PANEL)
        self.colours = {PANEL}

    def _paint(
        self,
        colour: Colour,
        area: Point | tuple[int, int, int, int],
        mask: Image.Image | None = None,
    ) -> None:
        self.colours.add(colour)
        self.image.paste(colour, area, mask)

    def _stamp(self, mask: Image.Image, at: Point, colour: Colour) -> None:
        self._paint(colour, (at[0] - mask.width // 2, at[1] - mask.height // 2), mask)

    def box(self, at: Point, width: int, height: int, colour: Colour, radius: int = 0) -> None:
        left, top = at[0] - width // 2, at[1] - height // 2
        right, bottom = left + width, top + height
        if not radius:
            self._paint(colour, (left, top, right, bottom))
        elif min(width, height) <= _LARGEST_STENCIL:
            self._stamp(stencils.rounded(width, height, radius), at, colour)
        else:
            self._paint(colour, (left + radius, top, right - radius, bottom))
            self._paint(colour, (left, top + radius, right, bottom - radius))
            for x in (left + radius, right - radius):
                for y in (top + radius, bottom - radius):
                    self.disc((x, y), radius, colour)

    def frame(
        self, at: Point, width: int, height: int, colour: Colour, radius: int, pen: int
    ) -> None:
        self._stamp(stencils.rounded(width, height, radius, pen), at, colour)

    def disc(self, at: Point, radius: int, colour: Colour) -> None:
        self._stamp(stencils.rounded(2 * radius, 2 * radius, radius), at, colour)

    def ring(self, at: Point, radius: int, colour: Colour, pen: int) -> None:
        self.frame(at, 2 * radius, 2 * radius, colour, radius, pen)

    def figure(
        self, at: Point, points: Iterable[tuple[float, float]], colour: Colour, pen: int
    ) -> None:
        """A line or a filled polygon with round corners. Its points count from `at`."""
        mask, (left, top) = stencils.figure(tuple((round(x), round(y)) for x, y in points), pen)
        self._paint(colour, (at[0] + left, at[1] + top), mask)

    def line(self, start: Point, end: Point, colour: Colour, pen: int) -> None:
        self.figure(start, ((0, 0), (end[0] - start[0], end[1] - start[1])), colour, pen)

    def trace(self, points: Sequence[tuple[float, float]], colour: Colour, pen: int) -> None:
        """An open line through any number of points."""
        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs)) - pen, int(min(ys)) - pen
        width, height = int(max(xs)) + pen + 1 - left, int(max(ys)) + pen + 1 - top
        within = [(x - left, y - top) for x, y in points]
        self._paint(colour, (left, top), stencils.trace(within, width, height, pen))

    def arrow(self, start: Point, end: Point, colour: Colour, pen: int, short_by: int = 0) -> None:
        length = math.dist(start, end)
        dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        back, wing = short_by + 2.4 * pen, 1.5 * pen
        x, y = -dx * back, -dy * back
        self.line(start, (round(end[0] + x), round(end[1] + y)), colour, pen)
        tip = (-dx * short_by, -dy * short_by)
        head = (tip, (x - dy * wing, y + dx * wing), (x + dy * wing, y - dx * wing))
        self.figure(end, head, colour, 2)

    def text(self, at: Point, words: object, size: int, colour: Colour) -> None:
        self._stamp(stencils.lettering(str(words), size), at, colour)

    def mark(self, at: Point, glyph: str, radius: int, colour: Colour) -> None:
        """The shape that the text boards write as this character."""
        pen = max(2, round(radius * 0.36))
        reach = radius - pen / 2
        match glyph:
            case "X":
                reach *= 0.9
                for slope in (reach, -reach):
                    self.figure(at, ((-reach, -slope), (reach, slope)), colour, pen)
            case "O":
                self.ring(at, radius, colour, pen)
            case "▲":
                rise = reach * 0.88
                self.figure(at, ((0, -rise), (reach, rise), (-reach, rise)), colour, pen)
            case "■":
                side = 2 * round(radius * 0.85)
                self.box(at, side, side, colour, pen // 2)
            case _:
                raise ValueError(f"no shape stands for {glyph}")

    def widen(self, width: int) -> None:
        if (margin := (width - self.image.width) // 2) > 0:
            self.image = ImageOps.expand(self.image, (margin, 0), PANEL)

    def deepen(self, by: int) -> None:
        self.image = ImageOps.expand(self.image, (0, 0, 0, by), PANEL)

    def area_of(self, colour: Colour) -> tuple[int, int, int, int] | None:
        """The box around all that has exactly this colour."""
        bands = zip(self.image.split(), colour, strict=True)
        masks = (band.point([255 * (n == level) for n in range(256)]) for band, level in bands)
        return reduce(ImageChops.darker, masks).getbbox()

    def contrast(self, at: Point, reach: int) -> float:
        """How much there is to see around a point. A plain area has none."""
        around = self.image.crop((at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach))
        return sum(ImageStat.Stat(around).stddev)

    def png(self) -> bytes:
        file = io.BytesIO()
        indexed(self.image, frozenset(self.colours)).save(file, "PNG", compress_level=3)
        return file.getvalue()


def painted(picture: Picture[V], view: V, last: Turn) -> Canvas:
    canvas = Canvas(picture.size(view))
    picture.paint(canvas, view, last)
    return canvas
