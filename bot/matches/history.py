"""A match's past, worked out from its moves. That is slow, so it is done outside transactions."""

from dataclasses import dataclass

from bot.matches.refusal import Refusal
from bot.store.match import Played
from rules import Record, State, read_record
from rules.game import Seat

RECENT_MOVES = 12


@dataclass(frozen=True)
class History:
    record: Record
    recent: tuple[Played, ...] = ()
    moved: frozenset[Seat] = frozenset()


def _history(record: Record) -> History:
    played = [Played(before.to_move, step.move, step.remark) for before, step in record.steps()]
    return History(record, tuple(played[-RECENT_MOVES:]), frozenset(move.seat for move in played))


def of_file(data: bytes) -> History:
    return _history(read_record(data))


def before_last_move_of(seat: Seat, start: State, moves: list[str]) -> History:
    befores = [before for before, _ in Record(start, moves, start).steps()]
    own = [index for index, before in enumerate(befores) if before.to_move == seat]
    if not own:
        raise Refusal("There is no move to take back.")
    return _history(Record(start, moves[: own[-1]], befores[own[-1]]))
