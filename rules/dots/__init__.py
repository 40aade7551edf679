"""Dots and Boxes, or Käsekästchen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.ai.tables import by_seats, for_the_mover
from rules.definition import PLAYERS, Game
from rules.dots import ai, table_ai
from rules.dots.explanation import RULES
from rules.dots.grid import LARGEST, MARKS, SMALLEST
from rules.dots.layouts import LAYOUTS
from rules.dots.state import REMARKS, DotsState
from rules.dots.symmetry import canonical
from rules.dots.text import GLYPHS, SIDES
from rules.options import Option, choice_option, number_option
from rules.phrases import phrase

__all__ = ["GAME", "DotsState"]

_LARGEST_IN_A_COMMAND = 10
_LARGER_GRIDS = {4: (6, 7), 5: (7, 7), 6: (7, 8)}
"""By the number of players. Each then has about 16 to 18 lines to draw."""


def _side(name: str, default: int, about: str) -> Option:
    """A file may hold a larger grid than the command offers."""
    option = number_option(name, default, SMALLEST, LARGEST, about=about)
    return replace(option, bounds=(SMALLEST, _LARGEST_IN_A_COMMAND))


def _grid_for(given: Mapping[str, Any]) -> dict[str, object]:
    if given.get(PLAYERS) not in _LARGER_GRIDS or "width" in given or "height" in given:
        return {}
    width, height = _LARGER_GRIDS[given[PLAYERS]]
    return {"width": width, "height": height}


def _is_cramped(options: Mapping[str, Any]) -> bool:
    return bool(options["width"] * options["height"] < max(20, 6 * options.get(PLAYERS, 2)))


GAME = Game(
    name="dots",
    # Translators: the game's usual name, such as Käsekästchen.
    title=phrase("Dots and Boxes"),
    aliases={"Dots & Boxes": {}, "Käsekästchen": {}},
    summary=phrase("Draw lines, and close more boxes."),
    state_type=DotsState,
    sides=SIDES,
    glyphs=GLYPHS,
    rules=RULES,
    example=phrase("A line is a box and its side: `b2r` is right of b2, and `b2d` is below it."),
    position_format=phrase(
        "Rows of boxes with the lines between them alternate with rows of the lines below; "
        "`#` is nobody's. Then the side to move. With `players=3` or more, the next marks are "
        "t, s, d and a. For 3×2: `.x.../.o./...#. x`"
    ),
    options=(
        # Translators: describes an option. At most 100 characters.
        _side(
            "width",
            5,
            phrase("Boxes across. 5 unless you say, or more for a table of four to six."),
        ),
        # Translators: describes an option. At most 100 characters.
        _side("height", 7, phrase("Boxes down. 7 unless you say, or 8 for a table of six.")),
        choice_option(
            "layout", tuple(LAYOUTS), about=phrase("Start with some lines already drawn.")
        ),
        number_option(
            PLAYERS, 2, 2, len(MARKS), about=phrase("How many play, from 2 to 6. 2 unless you say.")
        ),
    ),
    start=lambda options, _rng: DotsState.start(**options),
    read_position=lambda words, options: DotsState.from_position(words, options[PLAYERS]),
    is_lottery=_is_cramped,
    suggest=_grid_for,
    remarks=REMARKS,
    choose=by_seats(ai.choose, table_ai.choose),
    judge=by_seats(ai.judge, table_ai.judge),
    weigh=by_seats(ai.weigh, for_the_mover(table_ai.weigh_seats)),
    weigh_seats=table_ai.weigh_seats,
    rank=ai.rank,
    can_stall=False,
    canonical=canonical,
)
