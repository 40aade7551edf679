"""Results, and the rows of a table."""

from dataclasses import dataclass
from enum import Enum

WIN, DRAW = 3, 1
SHARE = {WIN: 1, DRAW: 0.5, 0: 0}
"""How much of an opponent's score each result adds to Sonneborn-Berger."""

Pairing = tuple[int, int]
"""The entrant who moves first, and the other."""


class Result(Enum):
    """The points that a game gives its two entrants."""

    FIRST_WINS = WIN, 0
    SECOND_WINS = 0, WIN
    DRAWN = DRAW, DRAW
    VOID = 0, 0

    @classmethod
    def won_by(cls, seat: int | None) -> "Result":
        return cls.DRAWN if seat is None else (cls.FIRST_WINS, cls.SECOND_WINS)[seat]

    @property
    def winner(self) -> int | None:
        return {Result.FIRST_WINS: 0, Result.SECOND_WINS: 1}.get(self)


@dataclass(frozen=True)
class Standing:
    place: int
    """From 1. Entrants whom nothing separates share a place."""
    entrant: int
    points: int
    wins: int
    draws: int
    losses: int
    sonneborn_berger: float
    buchholz: int = 0
