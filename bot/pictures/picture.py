"""How a game looks, on the page and in chat. It is given views, so it cannot leak a secret."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.pictures.canvas import Canvas, Layout
from bot.pictures.colours import SEAT_COLOURS, Colour
from bot.pictures.shapes import Point, Way
from bot.pictures.shapes import Spot as Spot
from bot.ui import words
from bot.ui.words import _, pgettext
from rules.game import Seat, View
from rules.plugins import Plugins, Unfit
from rules.registry import OUR_GAMES

V = TypeVar("V", bound=View)

WIDTH = 640
"""Twice what a phone shows, so nothing to be read is under 22 pixels high."""
LONGEST_ALT_TEXT = 1024


@dataclass(frozen=True)
class Turn:
    """The moves to mark, as they are written, and who made them."""

    seat: Seat
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Footprint:
    """Where a move that is yet to be made would go."""

    end: Spot
    start: Point | None = None
    takes: Spot | None = None


class Picture(Generic[V]):
    layouts: tuple[Layout, ...] = (Layout.TALL,)
    """The page is sent a scene in each of these, and shows the one that fills it best."""
    has_own_ground = False
    """If not, the page puts `PANEL` behind it, as a PNG always does."""
    zooms = False
    """Whether it can be too large for a phone, so that the page must offer to zoom in."""
    light_colours: Mapping[Colour, Colour] = {}
    """What the page uses instead of these colours in a light theme."""

    def size(self, view: V) -> tuple[int, int]:
        """The same throughout a game, for a spectator."""
        return WIDTH, WIDTH

    def paint(self, canvas: Canvas, view: V, last: Turn) -> None:
        raise NotImplementedError

    def way(self, view: V, seat: Seat, move: str) -> Way:
        """It is also asked about a move that has been made, for how its pieces travelled."""
        return Way((move,))

    def label(self, view: V, spot: str) -> str:
        """What a screen reader calls a spot. It begins with the spot's name in the notation."""
        return spot

    def footprint(self, view: V, move: str) -> Footprint | None:
        """For a review. Without one, a move lies on its spots, or wherever it is marked `LAST`."""
        return None

    def side(self, seat: Seat, name: str) -> tuple[str, Colour]:
        """The character and the colour that stand beside a player's name on the page."""
        return name, SEAT_COLOURS[seat]

    def paint_side(self, canvas: Canvas, at: Point, seat: Seat, name: str) -> None:
        """What stands for a side beside a review's chart, about 40 pixels across."""
        canvas.side(at, name, 16, SEAT_COLOURS[seat])

    def sentences(self, view: V) -> Iterable[str]:
        """The position in words, the most important first."""
        raise NotImplementedError

    def alt_text(self, view: V) -> str:
        text = " ".join(self.sentences(view))
        if len(text) <= LONGEST_ALT_TEXT:
            return text
        room = LONGEST_ALT_TEXT - len(_("{start} and more.", start=""))
        # Some languages put no spaces between words.
        return _("{start} and more.", start=re.sub(r"\s\S{0,20}$", "", text[:room]))


def painted(
    picture: Picture[V],
    view: V,
    last: Turn,
    layout: Layout = Layout.PICTURE,
    viewer: Seat | None = None,
) -> Canvas:
    canvas = Canvas(picture.size(view), layout, viewer)
    picture.paint(canvas, view, last)
    return canvas


def listed(items: Iterable[object]) -> str:
    return words.listed(map(str, items)) or pgettext("empty list", "none")


def _admitted(_name: str, found: object) -> Picture[Any]:
    if not isinstance(found, Picture):
        raise Unfit("it is not an instance of bot.pictures.picture.Picture")
    return found


PICTURES: Plugins[Picture[Any]] = Plugins(
    "gamenight.pictures",
    _admitted,
    {name: f"bot.games.{name}.picture:PICTURE" for name in OUR_GAMES},
)
"""The games that have a picture."""
