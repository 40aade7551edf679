"""Tells move numbers from moves, which in some games are numbers too."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rules.game import Seat, quoted
from rules.phrases import InputError, phrase
from rules.saves.faults import at_line

_NUMBERED = re.compile(r"([0-9]{1,9})(?:\.+|…)(.*)")


class Word(NamedTuple):
    line: int
    text: str
    seat: Seat | None = None
    """Who the file says made the move."""


def without_number(text: str) -> str:
    found = _NUMBERED.fullmatch(text)
    return (found[2] if found else text).removesuffix(".")


def without_numbers(
    words: list[Word], is_move: Callable[[str], bool], starts_midgame: bool
) -> list[Word]:
    """A number that could be a move is dropped only where it fits the count."""
    numbers = [_NUMBERED.fullmatch(word.text) for word in words]
    if _are_full_stops(words, numbers):
        return [word._replace(text=word.text.removesuffix(".")) for word in words]
    moves: list[Word] = []
    last: int | None = None
    moves_then = 0
    for word, found in zip(words, numbers, strict=True):
        if found:
            number = int(found[1])
            if last is None:
                fits = not moves and (number <= 1 or starts_midgame)
            else:
                fits = len(moves) > moves_then and 0 <= number - last <= len(moves) - moves_then
            if not fits and is_move(found[1]):
                raise _unclear(word)
            last, moves_then = number, len(moves)
        if move := without_number(word.text):
            moves.append(word._replace(text=move))
    if words and not moves and numbers[0] and is_move(numbers[0][1]):
        raise _unclear(words[0])
    return moves


def _are_full_stops(words: list[Word], numbers: list[re.Match[str] | None]) -> bool:
    """As in `3 6 2.` and `3. 6. 2.`, but not in `1. 2. 3.`, which may be an empty score sheet."""
    bare = [int(found[1]) for found in numbers if found and not found[2]]
    if len(bare) == len(words):
        return bare != list(range(1, len(bare) + 1))
    return len(words) > 1 and bool(bare) and not any(numbers[:-1])


def _unclear(word: Word) -> InputError:
    cause = phrase(
        "{word} could be a move or a move number; number the moves in order from 1, "
        "or leave out the full stops",
        word=quoted(word.text),
    )
    return at_line(word.line, cause)
