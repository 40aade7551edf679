"""A message, described without discord.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from rules.game import Fact, Seat, View

ROW = 5
MOST_COMPONENTS = 40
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


class LinkButton(NamedTuple):
    """It opens an address of up to 512 characters, and the bot hears nothing of it."""

    label: str
    url: str
    disabled: bool = False


class Option(NamedTuple):
    label: str
    custom_id: str
    """Picking it is the same as tapping a button with this id."""
    about: str = ""


class Menu(NamedTuple):
    """A select. It fills a row."""

    placeholder: str
    custom_id: str
    options: Sequence[Option]
    """With none, it is shown switched off, so that it keeps its place."""


class PeopleMenu(Menu):
    """Discord fills it with the people who are here. Its options only say whether it is on.

    Picking someone taps the menu's own id, followed by theirs, and by `bot` if they are one.
    """


class RoleMenu(Menu):
    """Like a `PeopleMenu`, with the server's roles."""


Row = Sequence[Button | LinkButton] | Menu
Rows = list[Row]


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    description: str | None = None


@dataclass(frozen=True)
class PageBoard:
    """A position that the page shows as a scene, in place of a screen's text, rows and file."""

    game: str
    view: View
    viewer: Seat | None
    caption: str
    rows: Sequence[Row] = ()
    move_id: Callable[[str], str] | None = None
    """Gives the `custom_id` that plays a legal move. None if the board is only to be looked at."""
    last: Sequence[tuple[Seat, str, str | Sequence[Fact]]] = ()
    """The latest turn, as `Played` has it."""
    text: str = ""
    """The game's own drawing, for a game that has no scene."""
    notes: Mapping[str, str] = field(default_factory=dict)
    title: str = ""
    """In place of the game's."""
    ply: int = 0
    """How far along a line it is. From one ply to the next, the page plays `last` out."""
    way_back: str = ""
    """The `custom_id` that shows it again after a reload. Its action must be in `Ways.back`."""


class GoTo(NamedTuple):
    """A match that the page opens, in place of the screen."""

    match_id: int


class Highlight(NamedTuple):
    """Moves that the page lights up on a match's own board, in place of the screen."""

    match_id: int
    revision: int
    notes: Mapping[str, str]
    """For each move, a short text to draw on it."""
    caption: str


@dataclass(slots=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    pings: tuple[int, ...] = ()
    """The only users whom the message may notify."""
    file: File | None = None
    keeps_file: bool = False
    """In an edit, leave the message the file that it has."""
    roomy: bool = False
    """It takes Components V2: 40 components in any number of rows. A message never goes back."""
    on_page: PageBoard | Highlight | GoTo | None = None


def in_rows(buttons: Sequence[Button | LinkButton], width: int = ROW) -> Rows:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def components_in(rows: Sequence[Row]) -> int:
    """As Discord counts them: a row is one too."""
    return sum(2 if isinstance(row, Menu) else 1 + len(row) for row in rows)


def controls_in(rows: Sequence[Row]) -> list[Button | Option]:
    """All that can be tapped or picked for the bot to hear."""
    return [
        control
        for row in rows
        for control in (row.options if isinstance(row, Menu) else row)
        if isinstance(control, Option) or (isinstance(control, Button) and not control.disabled)
    ]


def switched_off(rows: Sequence[Row]) -> Rows:
    return [
        row._replace(options=())
        if isinstance(row, Menu)
        else [b._replace(disabled=True) for b in row]
        for row in rows
    ]
