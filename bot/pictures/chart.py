"""Line charts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.pictures.colours import INK, LABEL, SIDES, TILE, Colour

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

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

    def x(self, index: int) -> float:
        return self.left + (self.right - self.left) * index / max(self.count - 1, 1)

    def y(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return self.bottom - (self.bottom - self.top) * share

    def at(self, index: int, value: float) -> tuple[int, int]:
        return round(self.x(index)), round(self.y(value))

    def rule(self, canvas: "Canvas", value: float, colour: Colour) -> None:
        middle = (self.left + self.right) // 2, round(self.y(value))
        canvas.box(middle, self.right - self.left, 2, colour)

    def shade(
        self, canvas: "Canvas", values: Sequence[float], level: float, colours: Sequence[Colour]
    ) -> None:
        """Fill between the line and a level: with the first colour above it, the second below."""
        base = round(self.y(level))
        for x in range(self.left, self.right):
            index, part = divmod((x - self.left) * (self.count - 1) / (self.right - self.left), 1)
            before, after = values[int(index) : int(index) + 2]
            y = round(self.y(before + (after - before) * part))
            depth = abs(y - base)
            canvas.box((x, min(y, base) + depth // 2), 1, depth, colours[y > base])

    def line(self, canvas: "Canvas", values: Sequence[float], colour: Colour) -> None:
        canvas.trace([(self.x(n), self.y(value)) for n, value in enumerate(values)], colour, 4)


def line_chart(values: Sequence[float]) -> bytes:
    """A PNG scaled to the values, with the lowest and the highest as whole numbers beside it."""
    from bot.pictures.canvas import Canvas

    if not values:
        raise ValueError("a chart needs at least one value")
    values = [*values, *values] if len(values) == 1 else values
    canvas, (width, height), low, high = Canvas(_SIZE), _SIZE, min(values), max(values)
    left = _MARGIN + _DIGIT_WIDTH * max(len(str(round(value))) for value in (low, high))
    plot = Plot(left, _MARGIN, width - _MARGIN, height - _MARGIN, len(values), low, high)
    for value in {low, high}:
        plot.rule(canvas, value, TILE)
        canvas.text((left // 2, round(plot.y(value))), round(value), _DIGITS, LABEL)
    plot.line(canvas, values, SIDES[1])
    canvas.disc(plot.at(len(values) - 1, values[-1]), 7, INK)
    return canvas.png()
