"""A match's past, worked out from its moves. That is slow, so it is done outside transactions."""

from dataclasses import dataclass

from bot.games import Played
from bot.match.errors import NothingToTakeBack
from rules import Record, State, read_record
from rules.game import Seat
from rules.registry import game_of


@dataclass(frozen=True)
class History:
    record: Record
    recent: tuple[Played, ...] = ()
    moved: frozenset[Seat] = frozenset()


def latest(played: tuple[Played, ...], seats: int) -> tuple[Played, ...]:
    """Each side's latest turn, whole."""
    start, turns = len(played), 0
    while start and turns < seats:
        seat, turns = played[start - 1].seat, turns + 1
        while start and played[start - 1].seat == seat:
            start -= 1
    return played[start:]


def _history(record: Record) -> History:
    played = tuple(
        Played.of(before.to_move, step.move, step.remark) for before, step in record.steps()
    )
    return History(
        record,
        latest(played, game_of(record.start).seats(record.start)),
        frozenset(move.seat for move in played),
    )


def of_file(data: bytes) -> History:
    return _history(read_record(data))


def before_last_move_of(seat: Seat, start: State, moves: list[str], whole_turn: bool) -> History:
    befores = [before for before, _step in Record(start, moves, start).steps()]
    own = [index for index, before in enumerate(befores) if before.to_move == seat]
    if not own:
        raise NothingToTakeBack
    kept = own.pop()
    while whole_turn and own and own.pop() == kept - 1:
        kept -= 1
    return _history(Record(start, moves[:kept], befores[kept]))
