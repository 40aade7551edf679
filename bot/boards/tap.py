"""What a button means, as carried in its `custom_id`.

Buttons stay on old messages for good, so this format and these names only ever grow.
"""

import re
from enum import StrEnum
from typing import NamedTuple, Self

from bot.boards.screen import Button, Style
from bot.store.match import Match


class Action(StrEnum):
    JOIN = "join"
    JOIN_AI = "ai"
    DECLINE = "decline"
    CANCEL = "cancel"
    MOVE = "move"
    PICK = "pick"
    RESIGN = "resign"
    RESIGN_FOR_SURE = "resign!"
    REMATCH = "rematch"
    SECRET = "secret"
    ARRANGE = "arrange"
    SHUFFLE = "shuffle"
    PLACE = "place"
    READY = "ready"
    STOP = "stop"
    REFRESH = "refresh"
    STYLE = "style"
    OFFER = "offer"
    ACCEPT = "accept"
    REFUSE = "refuse"
    HINT = "hint"
    REVIEW = "review"
    REPLAY = "replay"
    ENTER = "enter"
    ENTER_AI = "enter-ai"
    WITHDRAW = "withdraw"
    WITHDRAW_AI = "withdraw-ai"
    START = "start"
    SETTING = "setting"
    CLOCKS = "clocks"
    PINGS = "pings"
    FORGET = "forget"


_OF_TOURNAMENTS = (Action.ENTER, Action.ENTER_AI, Action.WITHDRAW, Action.WITHDRAW_AI, Action.START)
_FORMAT = re.compile(r"g1:([^:]+):([0-9]{1,18}):([0-9]{1,9}):(.*)")


class Tap(NamedTuple):
    action: Action
    subject: int
    """The id of the match or the tournament, or 0."""
    revision: int = 0
    detail: str = ""

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        found = _FORMAT.fullmatch(custom_id)
        try:
            return cls(Action(found[1]), int(found[2]), int(found[3]), found[4]) if found else None
        except ValueError:
            return None

    @property
    def about(self) -> str:
        if self.action in _OF_TOURNAMENTS:
            return f"tournament {self.subject}"
        return f"match {self.subject}" if self.subject else "no match"

    def __str__(self) -> str:
        return f"g1:{self.action}:{self.subject}:{self.revision}:{self.detail}"


def button(
    match: Match,
    label: str,
    action: Action,
    detail: str = "",
    style: Style = Style.GREY,
    disabled: bool = False,
) -> Button:
    return Button(label, str(Tap(action, match.id, match.revision, detail)), style, disabled)
