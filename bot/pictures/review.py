"""A review's picture: a position with moves marked on it, above a chart of the whole game."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.pictures.canvas import Canvas, sprite
from bot.pictures.chart import Plot
from bot.pictures.colours import BAD, GOOD, INK, LAST, LINE, PANEL, SEAT_COLOURS, SIDES, TILE, blend
from bot.pictures.picture import PICTURES, WIDTH, Footprint, Picture, Turn, painted
from bot.pictures.shapes import Point, Spot
from rules.game import Seat, View
from rules.grading import Grade

if TYPE_CHECKING:
    from PIL import Image

CHART_HEIGHT = 148
_MARGIN = 28
"""Above and below the chart's lines. The ticks for mistakes stand in it."""
_TICKS = {Grade.INACCURACY: 6, Grade.MISTAKE: 13, Grade.BLUNDER: 22}
_KEY_ROWS = 3
_BADGE, _PEN, _SMALLEST_FRAME = 20, 6, 26


class Kind(Enum):
    PLAYED = auto()
    MISTAKE = auto()
    BETTER = auto()


@dataclass(frozen=True)
class Marked:
    kind: Kind
    move: str
    after: View
    """Only to find where the move lies. Nothing of it is shown."""


class Slip(NamedTuple):
    seat: Seat
    grade: Grade


@dataclass(frozen=True)
class Course:
    """How a game went."""

    curves: Sequence[Sequence[float]]
    """For each seat, at the start and after each move: from 1 at best to 0. There may be none."""
    mistakes: Mapping[int, Slip]
    """By the number of the move."""
    number: int
    """The move that is being shown, from 1; or one more than the last, for the end."""
    sides: tuple[str, ...]

    @property
    def curve(self) -> Sequence[float]:
        """Seat 0's, which tells all of a game for two."""
        return self.curves[0] if self.curves else ()


def draw_review(game: str, view: View, marked: Sequence[Marked], course: Course) -> bytes:
    """A PNG. For a game with no picture it is the chart alone."""
    picture = PICTURES.get(game)
    canvas = painted(picture, view, Turn(view.to_move, ())) if picture else Canvas((WIDTH, 0))
    if picture:
        found = {mark.kind: _footprint(picture, canvas, view, mark) for mark in marked}
        _mark(canvas, {kind: footprint for kind, footprint in found.items() if footprint})
    if course.curve:
        width, height = canvas.size
        # A picture that is taller than it is wide would push the words off a phone's screen.
        margin = (max(WIDTH, width, height + CHART_HEIGHT) - width) // 2
        canvas.items = [item._replace(x=item.x + margin) for item in canvas.items]
        canvas.size = width + 2 * margin, height + CHART_HEIGHT
        _chart(canvas, picture or Picture(), course)
    return canvas.png()


def draw_chart(game: str, course: Course) -> bytes:
    """A PNG of the chart alone."""
    canvas = Canvas((WIDTH, CHART_HEIGHT))
    _chart(canvas, PICTURES.get(game) or Picture(), course)
    return canvas.png()


def _footprint(picture: Picture[Any], canvas: Canvas, view: View, mark: Marked) -> Footprint | None:
    if own := picture.footprint(view, mark.move):
        return own
    way, spots = picture.way(view, view.to_move, mark.move), canvas.spots
    if spots.keys() >= {*way.taps}:
        first, end, takes = way.taps[0], way.taps[-1], None
        if way.takes in way.taps and way.takes not in way.travel and len(way.taps) > 1:
            end, takes = way.taps[-2], spots[way.takes]
        return Footprint(_framable(spots[end]), None if first == end else spots[first].at, takes)
    area = _area_of_last(painted(picture, mark.after, Turn(view.to_move, (mark.move,))).image)
    if area is None:
        return None
    left, top, right, bottom = area
    at = (left + right) // 2, (top + bottom) // 2
    return Footprint(_framable(Spot(at, right - left, bottom - top)))


def _framable(spot: Spot) -> Spot:
    return Spot(spot.at, max(spot.width, _SMALLEST_FRAME), max(spot.height, _SMALLEST_FRAME))


def _area_of_last(image: "Image.Image") -> tuple[int, int, int, int] | None:
    from PIL import ImageChops

    bands = zip(image.split(), LAST, strict=True)
    masks = (band.point([255 * (n == level) for n in range(256)]) for band, level in bands)
    return reduce(ImageChops.darker, masks).getbbox()


def _mark(canvas: Canvas, footprints: dict[Kind, Footprint]) -> None:
    """The better move's frame and badge keep clear of the other's, even on the same spot."""
    framed, badges = set[Spot](), []
    for kind, footprint in footprints.items():
        colour, end = GOOD if kind is Kind.BETTER else INK, footprint.end
        if footprint.start:
            part = 26 / math.dist(footprint.start, end.at)
            x, y = (round(a + (b - a) * part) for a, b in zip(footprint.start, end.at, strict=True))
            canvas.line((x, y), end.at, PANEL, 14)
            canvas.arrow((x, y), end.at, colour, 8)
        for spot in filter(None, (end, footprint.takes)):
            grown = 2 * _PEN * (spot in framed)
            width, height = spot.width + grown, spot.height + grown
            radius = min(width, height, 44) // 2
            canvas.frame(spot.at, width + 4, height + 4, PANEL, radius + 2, _PEN + 4)
            canvas.frame(spot.at, width, height, colour, radius, _PEN)
            framed.add(spot)
            badges.append((kind, spot))
    for kind, spot in badges:
        _badge(canvas, _emptiest_corner(canvas, spot), kind, _BADGE)


def _emptiest_corner(canvas: Canvas, spot: Spot) -> Point:
    """So that a badge hides as little of the position as it can."""
    from PIL import ImageStat

    image, (x, y), edge = canvas.image, spot.at, _BADGE + 3
    across, down = (max(side // 2, _BADGE + 6) for side in (spot.width, spot.height))
    corners = [
        (min(max(x + dx, edge), image.width - edge), max(y + dy, edge))
        for dy in (-down, down)
        for dx in (-across, across)
    ]

    def contrast(at: Point) -> float:
        around = image.crop((at[0] - _BADGE, at[1] - _BADGE, at[0] + _BADGE, at[1] + _BADGE))
        return sum(ImageStat.Stat(around).stddev)

    return min(corners, key=contrast)


def _badge(canvas: Canvas, at: Point, kind: Kind, radius: int) -> None:
    """They look like the emojis that name the two moves in the text."""
    if kind is Kind.MISTAKE:
        canvas.disc(at, radius + 2, PANEL)
        canvas.disc(at, radius, INK)
        canvas.text(at, "?", radius * 7 // 4, BAD)
    elif kind is Kind.BETTER:
        canvas.box(at, 2 * radius + 4, 2 * radius + 4, PANEL, 10)
        canvas.box(at, 2 * radius, 2 * radius, GOOD, 8)
        tick = ((-0.55, 0.05), (-0.15, 0.5), (0.55, -0.5))
        canvas.trace([(at[0] + x * radius, at[1] + y * radius) for x, y in tick], PANEL, 6)


def _chart(canvas: Canvas, picture: Picture[Any], course: Course) -> None:
    (width, height), is_duel = canvas.size, len(course.curves) <= 2
    key_columns = 1 if is_duel else math.ceil(len(course.curves) / _KEY_ROWS)
    top, last = height - CHART_HEIGHT + _MARGIN, len(course.curve) - 1
    plot = Plot(28 + 40 * key_columns, top, width - 24, height - _MARGIN, last + 1, 0, 1)
    middle, depth = round(plot.y(0.5)), plot.bottom - plot.top
    canvas.put(_curves(plot, tuple(map(tuple, course.curves)), course.sides))
    for seat, name in enumerate(course.sides):
        column, row = divmod(seat, _KEY_ROWS)
        y = plot.y(0.78 - 0.56 * seat) if is_duel else middle + 40 * (row - 1)
        picture.paint_side(canvas, (32 + 40 * column, round(y)), seat, name)

    def halfway(number: int) -> Point:
        """At a table no line is everybody's, so the badge keeps to the middle."""
        (x1, y1), (x2, y2) = (
            plot.at(min(n, last), course.curve[min(n, last)]) for n in (number - 1, number)
        )
        return (x1 + x2) // 2, (y1 + y2) // 2 if is_duel else middle

    width = min(max(round(plot.x(1) - plot.x(0)) - 1, 4), 10)
    for number, (seat, grade) in sorted(course.mistakes.items(), key=lambda each: -each[1].grade):
        reach = _TICKS[grade] // 2 + 2
        y = plot.bottom + reach if is_duel and seat else top - reach
        canvas.box((halfway(number)[0], y), width, _TICKS[grade], SEAT_COLOURS[seat])
    canvas.box((halfway(course.number)[0], middle), 6, depth, LAST, 3)
    if course.number in course.mistakes:
        _badge(canvas, halfway(course.number), Kind.MISTAKE, 15)


@sprite
def _curves(
    canvas: Canvas, plot: Plot, curves: Sequence[Sequence[float]], sides: Sequence[str]
) -> None:
    middle = (plot.left + plot.right) / 2, plot.y(0.5)
    canvas.box(middle, plot.right - plot.left, plot.bottom - plot.top, TILE)
    if len(curves) <= 2:
        plot.shade(canvas, curves[0], 0.5, [blend(TILE, colour, 0.6) for colour in SIDES])
        plot.rule(canvas, 0.5, LINE)
        plot.line(canvas, curves[0], INK)
        return
    for curve, colour in zip(curves, SEAT_COLOURS, strict=False):
        plot.line(canvas, curve, colour)
    # Each line bears its side's mark, at a move of its own so that the marks do not pile up.
    for seat, (curve, name) in enumerate(zip(curves, sides, strict=True)):
        number = round((plot.count - 1) * (1 - 0.6 * seat / len(curves)))
        at = plot.at(number, curve[number])
        canvas.disc(at, 14, PANEL)
        canvas.side(at, name, 10, SEAT_COLOURS[seat])
