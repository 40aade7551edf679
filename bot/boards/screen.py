"""A message, described without discord.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

ROW = 5
MOST_ROWS = 5


class Style(IntEnum):
    """Discord's own numbers."""

    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Button(NamedTuple):
    label: str
    custom_id: str
    style: Style = Style.GREY
    disabled: bool = False


Rows = list[list[Button]]


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    description: str | None = None


@dataclass(frozen=True)
class Screen:
    text: str
    rows: Sequence[Sequence[Button]] = ()
    pings: tuple[int, ...] = ()
    """The only users whom the message may notify."""
    file: File | None = None
    keeps_file: bool = False
    """In an edit, leave the message the file that it has."""


def in_rows(buttons: Sequence[Button], width: int = ROW) -> Rows:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def monospaced(text: str) -> str:
    return f"```\n{text}\n```"
