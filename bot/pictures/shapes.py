"""What a scene is made of. The page draws these as SVG, and `raster` as pixels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.pictures.colours import Colour

Point = tuple[float, float]


class Gradient(NamedTuple):
    """From the top of a shape to its bottom; or with a `centre`, outwards from there."""

    first: Colour
    last: Colour
    centre: Point | None = None
    """This and the rest are shares of the shape's size."""
    start: float = 0
    end: float = 1


Paint = Colour | Gradient


class Box(NamedTuple):
    """With round corners, so a disc is one too. With a `pen` it is a frame."""

    paint: Paint
    width: float
    height: float
    radius: float
    pen: float


class Path(NamedTuple):
    """Drawn with a round pen. A closed one is filled."""

    paint: Paint
    points: tuple[Point, ...]
    pen: float
    is_closed: bool


class Text(NamedTuple):
    paint: Colour
    words: str
    size: int


Shape = Box | Path | Text


@dataclass(frozen=True)
class Spot:
    """A part of a board, by its centre and its size."""

    at: Point
    width: float
    height: float
    radius: float = 0
    is_line: bool = False
    """A line is too thin for a finger, so the diamond between its two ends takes its taps."""


@dataclass(frozen=True, eq=False)
class Sprite:
    """Shapes that are drawn, and move, as one. It equals only itself, which is quick to tell."""

    shapes: tuple[tuple[Shape, float, float], ...]
    spots: Mapping[str, Spot] = field(default_factory=dict)
    kind: str = ""
    """Pieces of one kind may stand in for each other, as seeds of any colour do."""


class Item(NamedTuple):
    """A sprite in a scene."""

    sprite: Sprite
    x: float
    y: float
    place: str = ""
    """Where a piece is. Only a piece has one."""
    counts: str = ""
    """For a number: the place whose pieces it counts, so that it keeps up as they travel."""


class Berth(NamedTuple):
    """One way to lay a piece during set-up."""

    placement: str
    """As `Setup.place` takes it."""
    sprite: Sprite
    spot: Spot


class Way(NamedTuple):
    """How a move is made on the page, and what is shown before the server has answered."""

    taps: tuple[str, ...]
    """The spots to tap, in order. A move that names a spot which is not there gets a button."""
    travel: tuple[str, ...] = ()
    """A piece goes from the first place to the second. With more places, all the pieces of the
    first are sown round the others. If the first is also the first tap, it can be dragged."""
    puts: Sprite | None = None
    """What appears on the last spot."""
    takes: str = ""
    """The place whose piece is captured."""
