"""A message, described without discord.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

ROW = 5
MOST_ROWS = 5
MOST_OPTIONS = 25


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


class Option(NamedTuple):
    label: str
    custom_id: str
    """Picking it is the same as tapping a button with this id."""


class Menu(NamedTuple):
    """A select. It fills a row."""

    placeholder: str
    custom_id: str
    options: Sequence[Option]


Row = Sequence[Button] | Menu
Rows = list[Row]


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    description: str | None = None


@dataclass(slots=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    pings: tuple[int, ...] = ()
    """The only users whom the message may notify."""
    file: File | None = None
    keeps_file: bool = False
    """In an edit, leave the message the file that it has."""


def in_rows(buttons: Sequence[Button], width: int = ROW) -> Rows:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
