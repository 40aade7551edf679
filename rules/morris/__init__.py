"""Morris, on the UU-GAME board or the classic one."""

from rules.definition import Game
from rules.morris.ai import SEARCHER
from rules.morris.board import PIECES
from rules.morris.state import MOVE_LIMIT, MorrisState
from rules.morris.text import SIDES
from rules.options import choice_option

__all__ = ["GAME", "MorrisState"]

GAME = Game(
    name="morris",
    title="Morris",
    aliases={
        "Nine Men's Morris": {"variant": "nine"},
        "Nine Men Morris": {"variant": "nine"},
        "Mill": {"variant": "nine"},
        "Mühle": {"variant": "nine"},
        "UU-GAME": {"variant": "uu"},
    },
    sides=SIDES,
    glyphs=SIDES,
    rules=(
        f"Black ({SIDES[0]}) starts, and White ({SIDES[1]}) follows. Take turns to place your 11 "
        "pieces, then to move one along a line to the next point. With three left, you may fly "
        "to any free point.\n"
        "- Three in a row or column are a mill. Diagonals make none.\n"
        "- Closing a mill removes an enemy piece: one outside a mill, if there is any.\n"
        f"- You lose with two pieces left, or with no move. After {MOVE_LIMIT} moves it is a "
        "draw.\n"
        "The variant `nine` is Nine Men's Morris: 9 pieces and no diagonals."
    ),
    example="`d2` places a piece, `d2-d3` moves it, and `d2-d3xa1` also removes the one on a1.",
    position_format=(
        "Ranks 7 to 1, the side to move, and the pieces in hand: "
        "`b../.w./.../....../.../.../... b 10/10`"
    ),
    options=(choice_option("variant", tuple(PIECES)),),
    start=lambda options, _rng: MorrisState.start(options["variant"]),
    read_position=lambda words, options: MorrisState.from_position(words, options["variant"]),
    choose=SEARCHER.choose,
    judge=SEARCHER.judge,
)
