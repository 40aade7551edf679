"""Reading and writing moves such as 3cPd4, 8aQa1-D and 3bPc2+D."""

import re
from typing import NamedTuple

from rules.game import IllegalMove, UnreadableMove, quoted
from rules.martianchess.board import LAYOUTS, NAMES
from rules.phrases import phrase

_SQUARE = r"([a-z][0-9]|[0-9][a-z])"
_MOVE = re.compile(rf"{_SQUARE}([pdq]?)[-x]?{_SQUARE}([-+][pdq])?")
_GREEK = str.maketrans("πδχ–", "pdq-")


class Move(NamedTuple):
    start: int
    end: int
    piece: str
    suffix: str
    """`-` and the piece captured, or `+` and the piece made. Empty if neither, or not said."""

    def __str__(self) -> str:
        return (
            f"{NAMES[self.start][::-1]}{self.piece.upper()}{NAMES[self.end]}{self.suffix.upper()}"
        )


def read_move(text: str, players: int = 4) -> Move:
    """A square has the same number on both boards, so `players` only says where the edge is."""
    found = _MOVE.fullmatch(text.lower().translate(_GREEK))
    if not found:
        raise UnreadableMove(
            phrase("{text} is not a move; write two squares, as in c3d4", text=quoted(text))
        )
    names = NAMES[: len(LAYOUTS[players].squares)]
    return Move(
        _read_square(found[1], names), _read_square(found[3], names), found[2], found[4] or ""
    )


def _read_square(text: str, names: list[str]) -> int:
    name = text if text[0].isalpha() else text[::-1]
    if name not in names:
        raise IllegalMove(
            phrase(
                "{name} is off the board, which runs from a1 to {last}", name=name, last=names[-1]
            )
        )
    return NAMES.index(name)
