"""Dots and Boxes, or Käsekästchen."""

from rules.definition import Game
from rules.dots import ai
from rules.dots.grid import LARGEST, SMALLEST
from rules.dots.layouts import LAYOUTS
from rules.dots.state import DotsState
from rules.dots.text import GLYPHS, SIDES
from rules.options import choice_option, number_option

__all__ = ["GAME", "DotsState"]

GAME = Game(
    name="dots",
    title="Dots and Boxes",
    aliases={"Dots & Boxes": {}, "Käsekästchen": {}},
    sides=SIDES,
    glyphs=GLYPHS,
    rules=(
        "Take turns to draw one line between two boxes. The border is already drawn. Whoever "
        "closes a box takes it, and must move again. When all are taken, more boxes win."
    ),
    example="A line is a box and its side: `b2r` is right of b2, and `b2d` is below it.",
    position_format=(
        "Rows of boxes with the lines between them alternate with rows of the lines below; "
        "`#` is nobody's. Then the side to move. For 3×2: `.x.../.o./...#. x`"
    ),
    options=(
        number_option("width", 5, SMALLEST, LARGEST),
        number_option("height", 7, SMALLEST, LARGEST),
        choice_option("layout", tuple(LAYOUTS)),
    ),
    start=lambda options, _rng: DotsState.start(**options),
    read_position=lambda words, _options: DotsState.from_position(words),
    is_lottery=lambda options: options["width"] * options["height"] < 20,
    choose=ai.choose,
    judge=ai.judge,
)
