"""Dots and Boxes, or Käsekästchen."""

from dataclasses import replace

from rules.definition import Game
from rules.dots import ai
from rules.dots.explanation import RULES
from rules.dots.grid import LARGEST, SMALLEST
from rules.dots.layouts import LAYOUTS
from rules.dots.state import REMARKS, DotsState
from rules.dots.symmetry import canonical
from rules.dots.text import GLYPHS, SIDES
from rules.options import Option, choice_option, number_option
from rules.phrases import phrase

__all__ = ["GAME", "DotsState"]

_LARGEST_IN_A_COMMAND = 10


def _side(name: str, default: int, about: str) -> Option:
    """A file may hold a larger grid than the command offers."""
    option = number_option(name, default, SMALLEST, LARGEST, about=about)
    return replace(option, bounds=(SMALLEST, _LARGEST_IN_A_COMMAND))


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
        "`#` is nobody's. Then the side to move. For 3×2: `.x.../.o./...#. x`"
    ),
    options=(
        # Translators: describes an option. At most 100 characters.
        _side("width", 5, phrase("Boxes across. 5 unless you say.")),
        # Translators: describes an option. At most 100 characters.
        _side("height", 7, phrase("Boxes down. 7 unless you say.")),
        choice_option(
            "layout", tuple(LAYOUTS), about=phrase("Start with some lines already drawn.")
        ),
    ),
    start=lambda options, _rng: DotsState.start(**options),
    read_position=lambda words, _options: DotsState.from_position(words),
    is_lottery=lambda options: options["width"] * options["height"] < 20,
    remarks=REMARKS,
    choose=ai.choose,
    judge=ai.judge,
    weigh=ai.weigh,
    can_stall=False,
    canonical=canonical,
)
