"""Martian Chess, a game by Andrew Looney of Looney Labs."""

from rules.definition import Game
from rules.martianchess.ai import SEARCHER, is_stalled
from rules.martianchess.board import NAMES
from rules.martianchess.explanation import RULES
from rules.martianchess.notation import read_move
from rules.martianchess.state import QUIET_LIMIT, MartianChessState
from rules.martianchess.symmetry import canonical
from rules.martianchess.text import SIDES
from rules.martianchess.wording import REMARKS
from rules.options import number_option
from rules.phrases import phrase

__all__ = ["GAME", "MartianChessState"]

GAME = Game(
    name="martianchess",
    title=phrase("Martian Chess"),
    summary=phrase("Capture across the canal, with pieces that change sides."),
    state_type=MartianChessState,
    sides=SIDES,
    glyphs=SIDES,
    rules=RULES,
    example=phrase("Name two squares: `c3d4` moves the pawn on c3 to d4, and is written `3cPd4`."),
    position_format=phrase(
        "Ranks 8 to 1, the seat to move, and what each side has taken: "
        "`q.../..p./..../..../..../.d../..../...q 0 qd/p`"
    ),
    options=(
        number_option(
            "quiet_limit",
            QUIET_LIMIT,
            1,
            500,
            about=phrase("The game ends after this many moves with no capture. 27 unless you say."),
        ),
    ),
    start=lambda options, _rng: MartianChessState(quiet_limit=options["quiet_limit"]),
    read_position=lambda words, options: MartianChessState.from_position(
        words, options["quiet_limit"]
    ),
    is_lottery=lambda options: options["quiet_limit"] < QUIET_LIMIT,
    shorthand=lambda move: "".join(NAMES[square] for square in read_move(move)[:2]),
    remarks=REMARKS,
    choose=SEARCHER.choose,
    judge=SEARCHER.judge,
    weigh=SEARCHER.weigh,
    is_stalled=is_stalled,
    canonical=canonical,
)
