"""Positions and games as the analysis board asks for them, and why one cannot be shown."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games import Played
from bot.match.errors import GameMissing, refusing
from bot.ui.refusal import Refusal
from rules import GAMES, Game, Record, State, read_record

LINE_EVERY = 16
"""A game is sent with a position line every so many moves, and the browser asks on from those."""


class BadPosition(Refusal):
    cause: str


class BadFile(Refusal):
    cause: str


class Ply(NamedTuple):
    seat: int
    move: str
    line: str
    """That of the position after it, or empty."""


class Study(NamedTuple):
    """A game to step through."""

    record: Record
    plies: Sequence[Ply]


def study_of(record: Record) -> Study:
    plies = [
        Ply(before.to_move, step.move, "" if number % LINE_EVERY else step.state.position())
        for number, (before, step) in enumerate(record.steps(), 1)
    ]
    return Study(record, plies)


def study_of_file(data: bytes) -> Study:
    return study_of(read_record(data))


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise GameMissing(name)
    return GAMES[name]


def reach(game: Game, line: str, moves: Sequence[str] = ()) -> tuple[State, list[Played]]:
    """The position after these moves, and the last of them."""
    with refusing(BadPosition):
        state, last = game.new({}, line), []
        for move in moves:
            step = state.step(move)
            state, last = step.state, [Played.of(state.to_move, step.move, step.remark)]
    return state, last
