"""A picture being painted. Shapes are placed by their centres."""

import math
from collections.abc import Iterable, Sequence
from functools import reduce

from PIL import Image, ImageChops, ImageOps, ImageStat

from bot.pictures import strokes
from bot.pictures.colours import PANEL, Colour
from bot.pictures.palette import indexed, palette_of
from bot.pictures.picture import Picture, Turn, V
from bot.pictures.png import png
from bot.pictures.stencils import Point
from bot.pictures.tiles import Stroke, paint, tiled_png


class Canvas:
    """It notes the strokes, and paints them only once the pixels are asked for."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._strokes: list[Stroke] = []
        self._image: Image.Image | None = None
        self._painted = 0

    @property
    def colours(self) -> frozenset[Colour]:
        return frozenset([PANEL, *[stroke.colour for stroke in self._strokes]])

    @property
    def image(self) -> Image.Image:
        if self._image is None:
            self._image = Image.new("RGB", self.size, PANEL)
        paint(self._image, self._strokes[self._painted :])
        self._painted = len(self._strokes)
        return self._image

    def box(self, at: Point, width: int, height: int, colour: Colour, radius: int = 0) -> None:
        self._strokes += strokes.box((at[0], at[1]), width, height, colour, radius)

    def frame(
        self, at: Point, width: int, height: int, colour: Colour, radius: int, pen: int
    ) -> None:
        self._strokes.append(strokes.rounded((at[0], at[1]), width, height, colour, radius, pen))

    def disc(self, at: Point, radius: int, colour: Colour) -> None:
        self._strokes.append(
            strokes.rounded((at[0], at[1]), 2 * radius, 2 * radius, colour, radius, 0)
        )

    def ring(self, at: Point, radius: int, colour: Colour, pen: int) -> None:
        self.frame(at, 2 * radius, 2 * radius, colour, radius, pen)

    def figure(
        self, at: Point, points: Iterable[tuple[float, float]], colour: Colour, pen: int
    ) -> None:
        """A line or a filled polygon with round corners. Its points count from `at`."""
        whole = tuple([(round(x), round(y)) for x, y in points])
        self._strokes.append(strokes.figure((at[0], at[1]), whole, colour, pen))

    def line(self, start: Point, end: Point, colour: Colour, pen: int) -> None:
        self.figure(start, ((0, 0), (end[0] - start[0], end[1] - start[1])), colour, pen)

    def trace(self, points: Sequence[tuple[float, float]], colour: Colour, pen: int) -> None:
        """An open line through any number of points."""
        self._strokes.append(strokes.trace(tuple([(x, y) for x, y in points]), colour, pen))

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
        self._strokes.append(strokes.lettering((at[0], at[1]), str(words), size, colour))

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
            self._image = ImageOps.expand(self.image, (margin, 0), PANEL)

    def deepen(self, by: int) -> None:
        self._image = ImageOps.expand(self.image, (0, 0, 0, by), PANEL)

    def area_of(self, colour: Colour) -> tuple[int, int, int, int] | None:
        """The box around all that has exactly this colour."""
        bands = zip(self.image.split(), colour, strict=True)
        masks = (band.point([255 * (n == level) for n in range(256)]) for band, level in bands)
        return reduce(ImageChops.darker, masks).getbbox()

    def contrast(self, at: Point, reach: int) -> float:
        """How much there is to see around a point. A plain area has none."""
        around = self.image.crop((at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach))
        return sum(ImageStat.Stat(around).stddev)

    def png(self, width: int = 0) -> bytes:
        """With margins to make it at least so wide."""
        colours = self.colours
        if self._image is None:
            return tiled_png(self.size, self._strokes, colours, max(width - self.size[0], 0) // 2)
        self.widen(width)
        rows = ImageOps.expand(indexed(self.image, colours), (1, 0, 0, 0), 0)
        return png(self.image.size, palette_of(colours), rows.tobytes())


def painted(picture: Picture[V], view: V, last: Turn) -> Canvas:
    canvas = Canvas(picture.size(view))
    picture.paint(canvas, view, last)
    return canvas
