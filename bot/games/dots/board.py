"""Dots and Boxes: the lines of two rows of boxes as buttons, and whole chains in one tap.

That window stays where its player left it. A menu reaches the nearest lines beyond it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.games.board import Board, Input, Scene, Tiles
from bot.games.dots import drawing
from bot.games.pad import BoardAction, Pad, Played
from bot.ui.screen import MOST_OPTIONS, ROW, Button, Menu, Rows, Style
from bot.ui.words import _, lines, ngettext, small
from rules import Game
from rules.dots.grid import FREE
from rules.dots.runs import leaving_two, taking_all
from rules.dots.state import DotsState

_LARGEST_WHOLE, _PART_SIDE = 10, 9
_WINDOW_ROWS = 2
_MOST_WINDOWS_LISTED, _MOST_LINES_TOLD = 4, 70
_RUNS = {"all": taking_all, "leave": leaving_two}
_BOXES = {"box": 1, "two_boxes": 2}
"""By a remark's kind."""


class _Window(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def at(cls, view: DotsState, column: int, row: int) -> "_Window":
        """The last one overlaps its neighbour, so that every window has the same shape."""
        left = max(min(column, view.width - ROW), 0)
        top = min(row, view.height - _WINDOW_ROWS)
        return cls(range(left, min(left + ROW, view.width)), range(top, top + _WINDOW_ROWS))

    @classmethod
    def holding(cls, view: DotsState, line: int) -> "_Window":
        row, column = divmod(line // 2, view.width)
        return cls.at(view, column - column % ROW, row - row % _WINDOW_ROWS)

    @classmethod
    def from_path(cls, view: DotsState, path: str) -> "_Window":
        """A path is its top left box."""
        if box := re.fullmatch(r"([a-z])([1-9]\d?)", path):
            return cls.at(view, ord(box[1]) - ord("a"), int(box[2]) - 1)
        return cls.at(view, 0, 0)

    @property
    def path(self) -> str:
        return f"{chr(ord('a') + self.columns[0])}{self.rows[0] + 1}"

    def holds(self, view: DotsState, line: int) -> bool:
        row, column = divmod(line // 2, view.width)
        return row in self.rows and column in self.columns


class DotsBoard(Board[DotsState]):
    is_roomy = has_window = undoes_turns = True

    def draw(self, view: DotsState, scene: Scene) -> str:
        window = _Window.from_path(view, scene.path)
        marked = range(0) if scene.seat is None else window.rows
        if scene.emojis and drawing.fits_in_emojis(view):
            return drawing.in_emojis(view, scene, marked)
        if self.fits_as_text(view):
            return drawing.in_text(view, range(view.width), range(view.height), marked)
        if scene.seat is None and scene.last_turn:
            window = _Window.holding(view, view.grid.read_line(scene.last_turn[-1].move))
        columns, rows = _around(window.columns, view.width), _around(window.rows, view.height)
        size = f"{view.width}×{view.height}"
        note = small(_("This is part of a {size} grid.", size=size))
        return lines(note, drawing.in_text(view, columns, rows, marked))

    def fits_as_text(self, view: DotsState) -> bool:
        return max(view.width, view.height) <= _LARGEST_WHOLE

    def tiles(self) -> Tiles:
        return drawing.all_tiles()

    def name(self, move: str) -> str:
        return move[:-1] + ("→" if move.endswith("r") else "↓")

    def told(self, game: Game, turn: Sequence[Played]) -> str:
        names = [self.name(played.move) for played in turn]
        if len(names) > _MOST_LINES_TOLD:
            names[_MOST_LINES_TOLD - 1 : -1] = ["…"]
        boxes = sum(_BOXES.get(str(played.remark[0]), 0) for played in turn if played.remark)
        # Translators: what a player's move did.
        taken = ngettext("takes {count} box", "takes {count} boxes", boxes)
        return f"**{' '.join(names)}**" + (f" ({taken})" if boxes else "")

    def run(self, view: DotsState, kind: str) -> list[str]:
        return _RUNS[kind](view)[0] if kind in _RUNS else []

    def choices(self, pad: Pad, view: DotsState, scene: Scene) -> Input:
        grid, window = view.grid, _Window.from_path(view, scene.path)

        def button(line: int) -> Button:
            if view.lines[line] != FREE:
                return pad.inert("━" if line % 2 else "┃", str(line))
            style = Style.GREEN if _closes(view, line) else Style.BLUE
            return pad.move(self.name(grid.names[line]), f"{grid.names[line]} {window.path}", style)

        rows: Rows = []
        for row in window.rows:
            for side in (0, 1):
                across = (2 * (row * view.width + column) + side for column in window.columns)
                inner = [button(line) for line in across if line in grid.names]
                rows.append(inner or [pad.inert("━", "border")])
        beyond = [n for n in grid.names if view.lines[n] == FREE and not window.holds(view, n)]
        others = list(dict.fromkeys(_Window.holding(view, line) for line in beyond))
        rows.append(_short_cuts(pad, view, window, others))
        if view.height > _WINDOW_ROWS or view.width > ROW:
            rows.append(self._menu(pad, view, window, beyond, others))
        return Input(_("→ is right of a box, ↓ is below it"), rows)

    def _menu(
        self, pad: Pad, view: DotsState, window: _Window, beyond: list[int], others: list[_Window]
    ) -> Menu:
        """The lines that close a box, then the other windows, then the nearest other lines."""

        def distance(other: _Window) -> int:
            return abs(other.rows[0] - window.rows[0]) + abs(other.columns[0] - window.columns[0])

        shows = [
            # Translators: an item of a menu.
            pad.option(_("Show {boxes}", boxes=_span(view, other)), BoardAction.PICK, other.path)
            for other in sorted(others, key=distance)[:_MOST_WINDOWS_LISTED]
        ]
        closing = {line for line in beyond if _closes(view, line)}
        nearest = sorted(
            beyond, key=lambda n: (n not in closing, distance(_Window.holding(view, n)))
        )
        listed = sorted(nearest[: MOST_OPTIONS - len(shows)], key=lambda n: (n not in closing, n))
        options = []
        for line in listed:
            move, box = view.grid.names[line], view.grid.box_name(line // 2)
            about = _("Below {box}", box=box) if line % 2 else _("Right of {box}", box=box)
            # Translators: describes a line in a menu.
            about = _("Takes a box") if line in closing else about
            options.append(
                pad.listed(self.name(move), f"{move} {_Window.holding(view, line).path}", about)
            )
        return pad.moves(_("Elsewhere…"), options[: len(closing)] + shows + options[len(closing) :])


def _closes(view: DotsState, line: int) -> bool:
    return any(view.grid.open_sides(view.lines, box) == 1 for box in view.grid.boxes_beside[line])


def _span(view: DotsState, window: _Window) -> str:
    return f"{window.path}–{view.grid.box_name(window.rows[-1] * view.width + window.columns[-1])}"


def _around(part: range, length: int) -> range:
    start = max(min((part[0] + part[-1] - _PART_SIDE + 1) // 2, length - _PART_SIDE), 0)
    return range(start, min(start + _PART_SIDE, length))


def _short_cuts(pad: Pad, view: DotsState, window: _Window, others: list[_Window]) -> list[Button]:
    """Always all three, so that each keeps its place."""
    (take, boxes), (leave, _kept) = taking_all(view), leaving_two(view)
    # Translators: a button that takes so many boxes. Three share a phone's width.
    everything = ngettext("Take {count}", "Take {count}", boxes) if take else _("Take all")
    here = window.rows[0], window.columns[0]
    onwards = min(
        others,
        key=lambda other: (
            (other.rows[0], other.columns[0]) < here,
            other.rows[0],
            other.columns[0],
        ),
        default=None,
    )
    return [
        pad.button(
            everything, BoardAction.RUN, "all", Style.GREEN if take else Style.GREY, not take
        ),
        # Translators: takes all the boxes of a chain but two. Three share a phone's width.
        pad.button(_("All but two"), BoardAction.RUN, "leave", disabled=not leave),
        pad.pick("↻", onwards.path, Style.GREY) if onwards else pad.inert("↻", "next"),
    ]


BOARD = DotsBoard()
