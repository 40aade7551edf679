"""Martian Chess, a game by Andrew Looney of Looney Labs."""

from rules.ai.tables import by_seats, for_the_mover
from rules.definition import PLAYERS, Game
from rules.game import quoted
from rules.martianchess import table_ai
from rules.martianchess.ai import SEARCHER, is_stalled
from rules.martianchess.board import LAYOUTS, NAMES
from rules.martianchess.explanation import RULES
from rules.martianchess.notation import read_move
from rules.martianchess.state import QUIET_LIMIT, MartianChessState
from rules.martianchess.symmetry import canonical
from rules.martianchess.text import SIDES
from rules.martianchess.wording import REMARKS
from rules.options import Option, flag_option, number_option
from rules.phrases import InputError, phrase

__all__ = ["GAME", "MartianChessState"]


def _read_players(value: object) -> int:
    if (text := str(value).strip()) not in map(str, LAYOUTS):
        # Translators: players is an option's name, and stays.
        raise InputError(phrase("players must be 2 or 4, not {text}", text=quoted(value)))
    return int(text)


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
        "Ranks 8 to 1, the seat to move, and what each side has taken. For four, a rank has eight "
        "squares. For two: "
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
        Option(
            PLAYERS,
            2,
            _read_players,
            about=phrase("How many play: 2 or 4. 2 unless you say."),
            bounds=(2, 4),
        ),
        flag_option(
            "teams", False, about=phrase("With four players, opposite quarters are a team.")
        ),
    ),
    start=lambda options, _rng: MartianChessState.start(**options),
    read_position=lambda words, options: MartianChessState.from_position(
        words, options["quiet_limit"], options["teams"]
    ),
    is_lottery=lambda options: options["quiet_limit"] < QUIET_LIMIT,
    shorthand=lambda move: "".join(NAMES[square] for square in read_move(move)[:2]),
    remarks=REMARKS,
    choose=by_seats(SEARCHER.choose, table_ai.choose),
    judge=by_seats(SEARCHER.judge, table_ai.judge),
    weigh=by_seats(SEARCHER.weigh, for_the_mover(table_ai.weigh_seats)),
    rank=SEARCHER.rank,
    weigh_seats=table_ai.weigh_seats,
    standings=lambda state: state.standings,
    partners=MartianChessState.partners,
    is_stalled=is_stalled,
    canonical=canonical,
)
