"""Squares and ships, and how they are written. A square is a number, 0 (A1) to 99 (J10)."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from rules.game import IllegalMove, UnreadableMove, quoted
from rules.phrases import InputError, phrase

SIZE = 10
ROWS = "ABCDEFGHIJ"
SQUARES = range(SIZE * SIZE)
SHORTEST_SHIP = 2
NAMES = [f"{row}{column}" for row in ROWS for column in range(1, SIZE + 1)]

_BY_NAME = {
    spelling.lower(): square
    for square, name in enumerate(NAMES)
    for spelling in (name, name[1:] + name[0])
}


def read_square(text: str) -> int:
    compact = "".join(text.split()).lower()
    if compact in _BY_NAME:
        return _BY_NAME[compact]
    if re.fullmatch(r"[a-z][0-9]+|[0-9]+[a-z]", compact):
        raise IllegalMove(
            phrase("{text} is off the grid, which runs from A1 to J10", text=quoted(text.upper()))
        )
    raise UnreadableMove(
        phrase("{text} is not a square; write a row and a column, as in B7", text=quoted(text))
    )


@dataclass(frozen=True)
class Ship:
    bow: int
    """Its square nearest A1."""
    along_row: bool
    length: int

    def __post_init__(self) -> None:
        if self.length < SHORTEST_SHIP:
            raise InputError(
                phrase(
                    "the ship {ship} is shorter than {shortest}",
                    ship=str(self),
                    shortest=SHORTEST_SHIP,
                )
            )
        if not _fits(self.bow, self.along_row, self.length):
            raise InputError(phrase("the ship {ship} leaves the grid", ship=str(self)))

    @cached_property
    def squares(self) -> range:
        stride = 1 if self.along_row else SIZE
        return range(self.bow, self.bow + stride * self.length, stride)

    @cached_property
    def mask(self) -> int:
        return sum(1 << square for square in self.squares)

    def __str__(self) -> str:
        return f"{NAMES[self.bow]}{'R' if self.along_row else 'C'}{self.length}"


def _fits(bow: int, along_row: bool, length: int) -> bool:
    return (bow % SIZE if along_row else bow // SIZE) + length <= SIZE


def read_ship(text: str) -> Ship:
    found = re.fullmatch(r"(.{2,3})([rc])([0-9]{1,2})", "".join(text.split()).lower())
    if not found:
        raise InputError(
            phrase(
                "{text} is not a ship; write its square, R or C, and length: B2C5",
                text=quoted(text),
            )
        )
    return Ship(read_square(found[1]), found[2] == "r", int(found[3]))


@cache
def placements(length: int) -> tuple[Ship, ...]:
    """Every way to lay one ship on an empty grid."""
    return tuple(
        Ship(bow, along_row, length)
        for along_row in (True, False)
        for bow in SQUARES
        if _fits(bow, along_row, length)
    )
