"""Reading and writing moves such as d2, d2-d3 and d2-d3xa1."""

import re
from typing import NamedTuple

from rules.game import IllegalMove, UnreadableMove, quoted
from rules.morris.board import NAMES
from rules.phrases import phrase

_POINT = r"([a-w][0-9]|[0-9][a-w])"
_MOVE = re.compile(rf"(?:{_POINT}[-–]?)?{_POINT}(?:[x×]{_POINT})?")


class Move(NamedTuple):
    start: int | None
    """None when the piece comes from the hand."""
    end: int
    removed: int | None = None

    def __str__(self) -> str:
        origin = "" if self.start is None else f"{NAMES[self.start]}-"
        removal = "" if self.removed is None else f"x{NAMES[self.removed]}"
        return f"{origin}{NAMES[self.end]}{removal}"


def read_move(text: str) -> Move:
    found = _MOVE.fullmatch(text)
    if not found:
        raise UnreadableMove(
            phrase("{text} is not a move; write d2, d2-d3 or d2-d3xa1", text=quoted(text))
        )
    start, removed = (_read_point(name) if name else None for name in (found[1], found[3]))
    return Move(start, _read_point(found[2]), removed)


def _read_point(text: str) -> int:
    name = text if text[0].isalpha() else text[::-1]
    if name not in NAMES:
        raise IllegalMove(phrase("{name} is not a point of the board", name=name))
    return NAMES.index(name)
