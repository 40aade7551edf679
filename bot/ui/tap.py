"""What a button means, as carried in its `custom_id`.

Buttons stay on old messages for good, so this format and the actions' names only ever grow.
"""

import re
from typing import NamedTuple, Self

from bot.ui.screen import MOST_OPTIONS, Button, Menu, Option, Style

_FORMAT = re.compile(r"g1:([^:]+):([0-9]{1,18}):([0-9]{1,9}):(.*)")


class Tap(NamedTuple):
    action: str
    subject: int
    """The id of the match or the tournament, or 0."""
    revision: int
    detail: str

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        found = _FORMAT.fullmatch(custom_id)
        return cls(found[1], int(found[2]), int(found[3]), found[4]) if found else None


class Controls(NamedTuple):
    """Makes the controls for one subject, as it stands at one revision."""

    subject: int = 0
    revision: int = 0
    prefix: str = ""
    """Goes before each action, so that a board's taps can reach a feature and not the core."""

    def id(self, action: str, detail: str = "") -> str:
        return f"g1:{self.prefix}{action}:{self.subject}:{self.revision}:{detail}"

    def button(
        self,
        label: str,
        action: str,
        detail: str = "",
        style: Style = Style.GREY,
        disabled: bool = False,
    ) -> Button:
        return Button(label, self.id(action, detail), style, disabled)

    def option(self, label: str, action: str, detail: str = "", about: str = "") -> Option:
        return Option(label, self.id(action, detail), about)

    def menu(self, placeholder: str, options: list[Option], action: str, name: str = "") -> Menu:
        """Only its options' ids are ever read. `name` tells apart several in one message."""
        return Menu(placeholder, self.id(action, f"menu {name}"), options[:MOST_OPTIONS])
