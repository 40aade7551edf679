"""What a scene is drawn on. It only notes the shapes, each placed by its centre."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, Concatenate, ParamSpec, cast

from bot.pictures.colours import Colour
from bot.pictures.shapes import Berth, Box, Item, Paint, Path, Point, Shape, Spot, Sprite, Text
from rules.game import Seat

if TYPE_CHECKING:
    from PIL import Image

P = ParamSpec("P")
_STAR = [
    (math.sin(n * math.pi / 5) * out, 0.08 - math.cos(n * math.pi / 5) * out)
    for n, out in enumerate((1.2, 0.5) * 5)
]
_OUTLINES: dict[str, Sequence[Point]] = {
    "▲": ((0, -0.88), (1, 0.88), (-1, 0.88)),
    "■": ((-0.82, -0.82), (0.82, -0.82), (0.82, 0.82), (-0.82, 0.82)),
    "◆": ((0, -1.1), (0.95, 0), (0, 1.1), (-0.95, 0)),
    "★": _STAR,
    "▼": ((0, 0.98), (1, -0.78), (-1, -0.78)),
}
_STROKES: dict[str, Sequence[Sequence[Point]]] = {
    "X": (((-0.9, -0.9), (0.9, 0.9)), ((-0.9, 0.9), (0.9, -0.9))),
    "Y": (((-0.85, -0.9), (0, 0.05), (0.85, -0.9)), ((0, 0.05), (0, 0.95))),
    "Z": (((-0.75, -0.85), (0.75, -0.85), (-0.75, 0.85), (0.75, 0.85)),),
}


class Layout(Enum):
    PICTURE = auto()
    """For chat, where a move is found by its coordinates."""
    TALL = auto()
    """For the page on a phone."""
    WIDE = auto()
    SET_UP = auto()


class Canvas:
    def __init__(
        self, size: tuple[int, int], layout: Layout = Layout.PICTURE, viewer: Seat | None = None
    ) -> None:
        self.size = size
        """A picture may set this as it paints."""
        self.layout = layout
        self.viewer = viewer
        """Whose side belongs at the bottom."""
        self.kind = ""
        """Set while drawing a sprite, it is the sprite's."""
        self.items: list[Item] = []
        self.movables: list[tuple[Berth, Sequence[Berth]]] = []

    def put(self, sprite: Sprite, at: Point = (0, 0)) -> None:
        self.items.append(Item(sprite, at[0], at[1]))

    def piece(self, sprite: Sprite, at: Point, place: str) -> None:
        """It keeps its identity on the page, and slides to wherever its kind is next drawn."""
        self.items.append(Item(sprite, at[0], at[1], place))

    def count(self, at: Point, pieces: int, size: int, colour: Colour, place: str) -> None:
        self.items.append(Item(_alone(Text(colour, str(pieces), size)), *at, counts=place))

    def spot(self, name: str, spot: Spot) -> None:
        """Names a part of the board, which a `Way` may then tap or travel to."""
        self.put(Sprite((), {name: spot}))

    def movable(self, berth: Berth, choices: Sequence[Berth]) -> None:
        """The next piece of the set-up. It may go to any choice that overlaps no other piece."""
        self.piece(berth.sprite, berth.spot.at, str(len(self.movables)))
        self.movables.append((berth, choices))

    @property
    def spots(self) -> dict[str, Spot]:
        return {
            name: replace(spot, at=(item.x + spot.at[0], item.y + spot.at[1]))
            for item in self.items
            for name, spot in item.sprite.spots.items()
        }

    def box(self, at: Point, width: float, height: float, colour: Paint, radius: float = 0) -> None:
        self.put(_alone(Box(colour, width, height, radius, 0)), at)

    def frame(
        self, at: Point, width: float, height: float, colour: Paint, radius: float, pen: float
    ) -> None:
        self.put(_alone(Box(colour, width, height, radius, pen)), at)

    def disc(self, at: Point, radius: float, colour: Paint) -> None:
        self.box(at, 2 * radius, 2 * radius, colour, radius)

    def ring(self, at: Point, radius: float, colour: Paint, pen: float) -> None:
        self.frame(at, 2 * radius, 2 * radius, colour, radius, pen)

    def figure(self, at: Point, points: Iterable[Point], colour: Paint, pen: float) -> None:
        """A line or a filled polygon with round corners. Its points count from `at`."""
        corners = _rounded(points)
        self.put(_alone(Path(colour, corners, pen, len(corners) > 2)), at)

    def line(self, start: Point, end: Point, colour: Colour, pen: float) -> None:
        self.figure(start, ((0, 0), (end[0] - start[0], end[1] - start[1])), colour, pen)

    def trace(self, points: Sequence[Point], colour: Colour, pen: float) -> None:
        """An open line through any number of points."""
        self.put(_alone(Path(colour, _rounded(points), pen, False)))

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
        self.put(_alone(Text(colour, str(words), size)), at)

    def mark(self, at: Point, glyph: str, radius: int, colour: Colour) -> None:
        """The shape that the text boards write as this character: one of X O ▲ ■ ◆ ★ ● ▼ Y Z."""
        self.put(_mark(glyph, radius, colour), at)

    def side(self, at: Point, name: str, radius: int, colour: Colour) -> None:
        """A side's mark, or if it has none, its initial."""
        if name in ("O", "●") or name in _OUTLINES or name in _STROKES:
            self.mark(at, name, radius, colour)
        else:
            self.text(at, name[:1], 2 * radius + 2, colour)

    @property
    def image(self) -> "Image.Image":
        from bot.pictures import raster

        return raster.image(self)

    def png(self, width: int = 0) -> bytes:
        """With margins to make it at least so wide."""
        from bot.pictures import raster

        return raster.png(self, width)


def _rounded(points: Iterable[Point]) -> tuple[Point, ...]:
    return tuple((round(x, 1), round(y, 1)) for x, y in points)


@lru_cache(maxsize=1024)
def _alone(shape: Shape) -> Sprite:
    return Sprite(((shape, 0, 0),))


def sprite(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[P, Sprite]:
    """Makes a function that draws around (0, 0) give a sprite, which is kept for its arguments."""

    @wraps(draw)
    def drawn(*args: P.args, **keywords: P.kwargs) -> Sprite:
        canvas = Canvas((0, 0))
        draw(canvas, *args, **keywords)
        shapes = (
            (shape, round(item.x + x, 1), round(item.y + y, 1))
            for item in canvas.items
            for shape, x, y in item.sprite.shapes
        )
        return Sprite(tuple(shapes), canvas.spots, canvas.kind)

    return cast(Callable[P, Sprite], lru_cache(maxsize=32)(drawn))


@sprite
def _mark(canvas: Canvas, glyph: str, radius: int, colour: Colour) -> None:
    pen = max(2, round(radius * 0.36))
    reach = radius - pen / 2
    if glyph == "O":
        canvas.ring((0, 0), radius, colour, pen)
    elif glyph == "●":
        canvas.disc((0, 0), radius * 0.9, colour)
    elif glyph in _OUTLINES:
        canvas.figure((0, 0), [(x * reach, y * reach) for x, y in _OUTLINES[glyph]], colour, pen)
    elif glyph in _STROKES:
        for stroke in _STROKES[glyph]:
            canvas.trace([(x * reach, y * reach) for x, y in stroke], colour, pen)
    else:
        raise ValueError(f"no shape stands for {glyph}")
