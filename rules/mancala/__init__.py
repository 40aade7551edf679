"""Mancala, by the rules of Kalah."""

from rules.definition import Game
from rules.mancala.ai import SEARCHER
from rules.mancala.explanation import RULES
from rules.mancala.state import REMARKS, MancalaState
from rules.mancala.symmetry import canonical
from rules.options import flag_option, number_option
from rules.phrases import phrase

__all__ = ["GAME", "MancalaState"]

GAME = Game(
    name="mancala",
    title=phrase("Mancala"),
    aliases={"Kalah": {}, "Kalaha": {}},
    summary=phrase("Sow seeds, and fill your store."),
    state_type=MancalaState,
    sides=("▲", "■"),
    glyphs=("▲", "■"),
    rules=RULES,
    example=phrase(
        "Pit 6 is next to your store. At the start, `3` ends in your store: move again."
    ),
    position_format=phrase(
        "Each side's six pits and store, then the seat to move: `4,4,0,5,5,5,1/4,4,4,4,4,4,0 0`"
    ),
    options=(
        number_option("seeds", 4, 3, 6, about=phrase("Seeds in each pit. 4 unless you say.")),
        flag_option(
            "empty_capture",
            True,
            # Translators: True is what Discord calls the choice.
            about=phrase("Capture even when the facing pit is empty. True unless you say."),
        ),
    ),
    start=lambda options, _rng: MancalaState.start(options["seeds"], options["empty_capture"]),
    read_position=lambda words, options: MancalaState.from_position(
        words, options["empty_capture"]
    ),
    remarks=REMARKS,
    choose=SEARCHER.choose,
    judge=SEARCHER.judge,
    weigh=SEARCHER.weigh,
    rank=SEARCHER.rank,
    can_stall=False,
    canonical=canonical,
)
