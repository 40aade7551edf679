"""Battleship without its secrets: all that boards and opponents ever get."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.battleship.fleet import Fleet
from rules.battleship.grid import NAMES, SQUARES
from rules.game import Remarks, Seat, View
from rules.phrases import phrase

REMARKS = Remarks(
    # Translators: what a shot did.
    miss=lambda: phrase("miss"),
    # Translators: what a shot did.
    hit=lambda: phrase("hit"),
    sinks=lambda length: phrase("sinks a ship of {length}", length=length),
    repeat=lambda: phrase("already fired at"),
)


@dataclass(frozen=True)
class Shot:
    square: int
    hit: bool
    sank: int = 0
    """The length of the ship that it sank, if it did."""

    @property
    def report(self) -> str:
        if self.sank:
            return REMARKS.make("sinks", self.sank)
        return REMARKS.make("hit" if self.hit else "miss")


@dataclass(frozen=True)
class Waters:
    """One seat's grid."""

    shots: tuple[Shot, ...]
    """The shots that fell here, in order."""
    afloat: tuple[int, ...]
    """The lengths of the ships that are left."""
    ships: Fleet
    """Empty unless the viewer may see them."""

    @classmethod
    def after(cls, squares: Iterable[int], ships: Fleet, with_ships: bool) -> Self:
        """What shots at these squares have shown of a fleet."""
        ship_at = {square: ship for ship in ships for square in ship.squares}
        shots, fired = [], 0
        for square in squares:
            fired |= 1 << square
            ship = ship_at.get(square)
            sank = ship.length if ship and not ship.mask & ~fired else 0
            shots.append(Shot(square, ship is not None, sank))
        # Sorted, so that the order does not tell which of two equal ships went down.
        afloat = sorted((ship.length for ship in ships if ship.mask & ~fired), reverse=True)
        return cls(tuple(shots), tuple(afloat), ships if with_ships else ())

    def untried(self) -> list[int]:
        tried = {shot.square for shot in self.shots}
        return [square for square in SQUARES if square not in tried]


@dataclass(frozen=True)
class BattleshipView(View):
    waters: tuple[Waters, Waters]
    to_move: Seat
    over: bool

    @property
    def target(self) -> Waters:
        return self.waters[1 - self.to_move]

    def legal_moves(self) -> list[str]:
        return [] if self.over else [NAMES[square] for square in self.target.untried()]
