"""Saying no to a member. A refusal is a typed value, and its feature's screens give it words."""

from dataclasses import dataclass
from functools import singledispatch
from typing import dataclass_transform

from bot.ui.words import _


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """Each subclass is a dataclass of the facts that its wording needs."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False)


class UnknownButton(Refusal): ...


class ChangedCommand(Refusal): ...


@singledispatch
def wording(refusal: Refusal) -> str:
    """Discord markdown, shown privately, that says what to do instead."""
    match refusal:
        case UnknownButton():
            return _("I don't know this button. `/board` posts a fresh board.")
        case ChangedCommand():
            return _("That command has changed. Restart Discord to get the new one.")
    raise NotImplementedError(f"{refusal!r} has no wording")
