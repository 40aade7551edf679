"""A review's picture: a position with moves marked on it, above a chart of the whole game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from bot.pictures.chart import Plot
from bot.pictures.colours import BAD, GOOD, INK, LAST, LINE, PANEL, SIDES, TILE, blend
from bot.pictures.picture import PICTURES, WIDTH, Footprint, Picture, Spot, Turn, has_picture
from rules.game import SEATS, View

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

CHART_HEIGHT = 132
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


@dataclass(frozen=True)
class Course:
    """How a game went."""

    curve: Sequence[float]
    """At the start and after each move: from 1 where seat 0 stands best, to 0. It may be empty."""
    mistakes: Sequence[int]
    number: int
    """The move that is being shown, from 1; or one more than the last, for the end."""
    sides: tuple[str, ...]


def draw_review(game: str, view: View, marked: Sequence[Marked], course: Course) -> bytes:
    """A PNG. For a game with no picture it is the chart alone."""
    from bot.pictures.canvas import Canvas, painted

    picture = PICTURES[game] if has_picture(game, view) else None
    canvas = painted(picture, view, Turn(view.to_move, ())) if picture else Canvas((WIDTH, 0))
    if picture:
        found = {mark.kind: _footprint(picture, view, mark) for mark in marked}
        _mark(canvas, {kind: footprint for kind, footprint in found.items() if footprint})
    if course.curve:
        canvas.widen(WIDTH)
        canvas.deepen(CHART_HEIGHT)
        _chart(canvas, picture or Picture(), course)
    return canvas.png()


def _footprint(picture: Picture[Any], view: View, mark: Marked) -> Footprint | None:
    from bot.pictures.canvas import painted

    if own := picture.footprint(view, mark.move):
        return own
    area = painted(picture, mark.after, Turn(view.to_move, (mark.move,))).area_of(LAST)
    if area is None:
        return None
    left, top, right, bottom = area
    size = (max(side, _SMALLEST_FRAME) for side in (right - left, bottom - top))
    return Footprint(Spot(((left + right) // 2, (top + bottom) // 2), *size))


def _mark(canvas: "Canvas", footprints: dict[Kind, Footprint]) -> None:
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


def _emptiest_corner(canvas: "Canvas", spot: Spot) -> tuple[int, int]:
    """So that a badge hides as little of the position as it can."""
    (x, y), edge = spot.at, _BADGE + 3
    across, down = (max(side // 2, _BADGE + 6) for side in (spot.width, spot.height))
    corners = [
        (min(max(x + dx, edge), canvas.image.width - edge), max(y + dy, edge))
        for dy in (-down, down)
        for dx in (-across, across)
    ]
    return min(corners, key=lambda corner: canvas.contrast(corner, _BADGE))


def _badge(canvas: "Canvas", at: tuple[int, int], kind: Kind, radius: int) -> None:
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


def _chart(canvas: "Canvas", picture: Picture[Any], course: Course) -> None:
    (width, height), curve = canvas.image.size, course.curve
    plot = Plot(68, height - CHART_HEIGHT + 20, width - 24, height - 20, len(curve), 0, 1)
    middle, depth = round(plot.y(0.5)), plot.bottom - plot.top
    canvas.box(((plot.left + plot.right) // 2, middle), plot.right - plot.left, depth, TILE)
    plot.shade(canvas, curve, 0.5, [blend(TILE, colour, 0.6) for colour in SIDES])
    plot.rule(canvas, 0.5, LINE)
    plot.line(canvas, curve, INK)
    for seat in SEATS:
        picture.paint_side(
            canvas, (32, round(plot.y(0.78 - 0.56 * seat))), seat, course.sides[seat]
        )
    last = len(curve) - 1

    def halfway(number: int) -> tuple[int, int]:
        (x1, y1), (x2, y2) = (
            plot.at(min(n, last), curve[min(n, last)]) for n in (number - 1, number)
        )
        return (x1 + x2) // 2, (y1 + y2) // 2

    canvas.box((halfway(course.number)[0], middle), 6, depth + 28, LAST, 3)
    for number in sorted(course.mistakes, key=lambda number: number == course.number):
        _badge(canvas, halfway(number), Kind.MISTAKE, 15)
