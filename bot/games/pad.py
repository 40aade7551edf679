"""What a board's controls send, and what is kept of the moves that they made."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.ui.screen import Button, Menu, Option, Style
from bot.ui.tap import Controls
from bot.ui.words import plain, say
from rules import Game
from rules.game import Fact, Remark, Seat


class BoardAction(StrEnum):
    MOVE = "move"
    RUN = "run"
    PICK = "pick"
    SECRET = "secret"
    ARRANGE = "arrange"
    SHUFFLE = "shuffle"
    PLACE = "place"
    READY = "ready"


class Pad(Controls):
    """Makes a board's controls. A move may be followed by a space and a path to stay at."""

    def move(self, label: str, move: str, style: Style = Style.BLUE) -> Button:
        return self.button(label, BoardAction.MOVE, move, style)

    def pick(self, label: str, path: str, style: Style = Style.BLUE) -> Button:
        """Shows the board again, at this path."""
        return self.button(label, BoardAction.PICK, path, style)

    def inert(self, label: str, name: str, style: Style = Style.GREY) -> Button:
        """Holds a place. `name` tells it from the others."""
        return self.button(label, BoardAction.PICK, f"-{name}", style, disabled=True)

    def listed(self, label: str, move: str, about: str = "") -> Option:
        return self.option(label, BoardAction.MOVE, move, about)

    def moves(self, placeholder: str, options: list[Option]) -> Menu:
        """A menu of as many of the options as it can hold."""
        return self.menu(placeholder, options, BoardAction.MOVE)


class Played(NamedTuple):
    seat: Seat
    move: str
    remark: str | Sequence[Fact]
    """A kind and its facts; or text, as a plug-in may give."""

    @classmethod
    def of(cls, seat: Seat, move: str, remark: str) -> "Played":
        kept = (remark.kind, *remark.facts) if isinstance(remark, Remark) else remark
        return cls(seat, move, kept)

    def told(self, game: Game) -> str:
        if isinstance(self.remark, str):
            return plain(self.remark) if self.remark else ""
        return say(game.read_remark(str(self.remark[0]), self.remark[1:]))
