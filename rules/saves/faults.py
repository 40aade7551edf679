"""Errors that say where in a file the fault is."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.game import Seat
from rules.phrases import InputError, phrase


def at_line(line: int, cause: str) -> InputError:
    return InputError(phrase("line {line}: {cause}", line=line, cause=cause))


def at_move(line: int, move: int, cause: str) -> InputError:
    return InputError(
        phrase("line {line}, move {move}: {cause}", line=line, move=move, cause=cause)
    )


def out_of_turn(to_move: Seat, mover: Seat) -> InputError:
    return InputError(
        phrase("it is player {due}'s turn, not {other}'s", due=to_move + 1, other=mover + 1)
    )


@contextmanager
def on_line(line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise at_line(line, error.words) from None
