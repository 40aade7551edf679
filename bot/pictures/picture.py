"""What each game's picture provides. It is given views, so it cannot leak a secret."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from bot.pictures.colours import SIDES
from bot.ui import words
from bot.ui.words import _, pgettext
from rules.game import Seat, View
from rules.plugins import Plugins, Unfit
from rules.registry import OUR_GAMES

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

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
class Spot:
    """A part of a picture, by its centre and its size."""

    at: tuple[int, int]
    width: int
    height: int


@dataclass(frozen=True)
class Footprint:
    """Where a move that is yet to be made would go."""

    end: Spot
    start: tuple[int, int] | None = None
    takes: Spot | None = None


class Picture(Generic[V]):
    def draws(self, view: V) -> bool:
        """Whether it has a picture for a game such as this one."""
        return True

    def size(self, view: V) -> tuple[int, int]:
        """The same throughout a game, for a spectator."""
        return WIDTH, WIDTH

    def paint(self, canvas: "Canvas", view: V, last: Turn) -> None:
        raise NotImplementedError

    def footprint(self, view: V, move: str) -> Footprint | None:
        """For a review. Without one, a move lies wherever `paint` puts `LAST` once it is made."""
        return None

    def paint_side(self, canvas: "Canvas", at: tuple[int, int], seat: Seat, name: str) -> None:
        """What stands for a side beside a review's chart, about 40 pixels across."""
        try:
            canvas.mark(at, name, 16, SIDES[seat])
        except ValueError:
            canvas.text(at, name[:1], 34, SIDES[seat])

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


def listed(items: Iterable[object]) -> str:
    return words.listed(map(str, items)) or pgettext("empty list", "none")


def _admitted(_name: str, found: object) -> Picture[Any]:
    if not isinstance(found, Picture):
        raise Unfit("it is not an instance of bot.pictures.picture.Picture")
    return found


PICTURES: Plugins[Picture[Any]] = Plugins(
    "gamenight.pictures",
    _admitted,
    {name: f"bot.games.{name}.picture:PICTURE" for name in OUR_GAMES if name != "hunt"},
)
"""The games that have a picture."""


def has_picture(game: str, view: View) -> bool:
    return game in PICTURES and PICTURES[game].draws(view)
