"""Line charts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.pictures.canvas import Canvas
from bot.pictures.colours import INK, LABEL, SIDES, TILE, Colour

_SIZE, _MARGIN, _DIGITS, _DIGIT_WIDTH = (600, 160), 22, 24, 15


@dataclass(frozen=True)
class Plot:
    """A part of a canvas, in which `count` values from `low` to `high` are spread evenly."""

    left: int
    top: int
    right: int
    bottom: int
    count: int
    low: float
    high: float

    def x(self, index: float) -> float:
        return self.left + (self.right - self.left) * index / max(self.count - 1, 1)

    def y(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return self.bottom - (self.bottom - self.top) * share

    def at(self, index: int, value: float) -> tuple[int, int]:
        return round(self.x(index)), round(self.y(value))

    def rule(self, canvas: Canvas, value: float, colour: Colour) -> None:
        middle = (self.left + self.right) // 2, round(self.y(value))
        canvas.box(middle, self.right - self.left, 2, colour)

    def shade(
        self, canvas: Canvas, values: Sequence[float], level: float, colours: Sequence[Colour]
    ) -> None:
        """Fill between the line and a level: with the first colour above it, the second below."""
        base = self.y(level)
        points = [(self.x(0), self.y(values[0]))]
        for index, (before, after) in enumerate(pairwise(values)):
            if (before - level) * (after - level) < 0:
                points.append((self.x(index + (before - level) / (before - after)), base))
            points.append((self.x(index + 1), self.y(after)))
        for side, colour in zip((min, max), colours, strict=True):
            edge = [(x, side(y, base)) for x, y in points]
            canvas.figure((0, 0), [(self.left, base), *edge, (self.right, base)], colour, 0)

    def line(self, canvas: Canvas, values: Sequence[float], colour: Colour) -> None:
        canvas.trace([(self.x(n), self.y(value)) for n, value in enumerate(values)], colour, 4)


def line_chart(values: Sequence[float], bounds: tuple[float, float] | None = None) -> bytes:
    """A PNG scaled to the bounds, or else to the values. Its two ends are written beside it."""
    if not values:
        raise ValueError("a chart needs at least one value")
    values = [*values, *values] if len(values) == 1 else values
    canvas, (width, height) = Canvas(_SIZE), _SIZE
    low, high = bounds or (min(values), max(values))
    left = _MARGIN + _DIGIT_WIDTH * max(len(str(round(value))) for value in (low, high))
    plot = Plot(left, _MARGIN, width - _MARGIN, height - _MARGIN, len(values), low, high)
    for value in {low, high}:
        plot.rule(canvas, value, TILE)
        canvas.text((left // 2, round(plot.y(value))), round(value), _DIGITS, LABEL)
    plot.line(canvas, values, SIDES[1])
    canvas.disc(plot.at(len(values) - 1, values[-1]), 7, INK)
    return canvas.png()
