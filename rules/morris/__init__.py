"""Morris, on the UU-GAME board or the classic one."""

from rules.definition import Game
from rules.morris.ai import SEARCHER, is_stalled
from rules.morris.board import PIECES
from rules.morris.explanation import RULES
from rules.morris.state import REMARKS, MorrisState
from rules.morris.symmetry import canonical
from rules.morris.text import SIDES
from rules.options import choice_option
from rules.phrases import phrase

__all__ = ["GAME", "MorrisState"]

GAME = Game(
    name="morris",
    # Translators: the game's usual name, such as Mühle.
    title=phrase("Morris"),
    aliases={
        "Nine Men's Morris": {"variant": "nine"},
        "Nine Men Morris": {"variant": "nine"},
        "Mill": {"variant": "nine"},
        "Mühle": {"variant": "nine"},
        "UU-GAME": {"variant": "uu"},
    },
    summary=phrase("Make mills of three, and take their pieces."),
    state_type=MorrisState,
    sides=SIDES,
    glyphs=SIDES,
    rules=RULES,
    example=phrase(
        "`d2` places a piece, `d2-d3` moves it, and `d2-d3xa1` also removes the one on a1."
    ),
    position_format=phrase(
        "Ranks 7 to 1, the side to move, and the pieces in hand: "
        "`b../.w./.../....../.../.../... b 10/10`"
    ),
    options=(
        choice_option(
            "variant",
            tuple(PIECES),
            # Translators: uu and nine are the choices' names, and stay.
            about=phrase("uu has 11 pieces and diagonals; nine is the classic. uu unless you say."),
        ),
    ),
    start=lambda options, _rng: MorrisState.start(options["variant"]),
    read_position=lambda words, options: MorrisState.from_position(words, options["variant"]),
    remarks=REMARKS,
    choose=SEARCHER.choose,
    judge=SEARCHER.judge,
    weigh=SEARCHER.weigh,
    rank=SEARCHER.rank,
    is_stalled=is_stalled,
    canonical=canonical,
)
