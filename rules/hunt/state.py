"""The rules of the hunt."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from rules import position
from rules.battleship.fleet import (
    STANDARD,
    Fleet,
    lengths_of,
    random_fleet,
    read_fleet,
    write_fleet,
)
from rules.battleship.grid import NAMES, read_square
from rules.battleship.text import LEGEND, draw_waters
from rules.battleship.view import Waters
from rules.game import IllegalMove, Outcome, Reason, Seat, State, Step
from rules.hunt.view import HuntView
from rules.phrases import InputError, phrase

SIDES = ("▲", "■", "◆", "★", "●", "▼", "Y", "Z")
"""X and O would be taken for a hit and a miss."""
_NO_SHOTS = "-"
_FLEET = "B2C5,I7R4,A5R3,E8C3,J1R2"


def read_standard_fleet(value: object) -> Fleet:
    fleet = read_fleet(value)
    if sorted(lengths_of(fleet)) != sorted(STANDARD):
        raise InputError(
            phrase("the fleet must be ships of 5, 4, 3, 3 and 2, such as {example}", example=_FLEET)
        )
    return fleet


@dataclass(frozen=True, repr=False)  # A repr would carry the fleet into logs.
class HuntState(State):
    fleet: Fleet
    players: int
    shots: tuple[int, ...] = ()
    """The squares that have been fired at, in order."""
    to_move: Seat = 0

    @classmethod
    def start(cls, players: int, fleet: Fleet | None, rng: Random) -> Self:
        return cls(fleet or random_fleet(STANDARD, rng), players)

    @classmethod
    def from_position(cls, words: list[str], players: int) -> Self:
        """The order of the shots tells who fired each, and so the scores and who is to move."""
        ships, fired = position.fields(words, 1, (_NO_SHOTS,), f"{_FLEET} A1,B2 players=3")
        fleet = read_standard_fleet(ships)
        shots = () if fired == _NO_SHOTS else tuple(map(read_square, fired.split(",")))
        if len(set(shots)) < len(shots):
            raise InputError(phrase("a square is listed twice among the shots"))
        waters = Waters.after(shots, fleet, False)
        if not waters.afloat and not waters.shots[-1].sank:
            raise InputError(phrase("there are shots after the last ship was sunk"))
        return cls(fleet, players, shots, sum(not shot.hit for shot in waters.shots) % players)

    @cached_property
    def _seen(self) -> HuntView:
        return HuntView(Waters.after(self.shots, self.fleet, False), self.players, self.to_move)

    def view(self, seat: Seat | None) -> HuntView:
        return self._seen

    def revealed(self) -> HuntView:
        return replace(self._seen, waters=replace(self._seen.waters, ships=self.fleet))

    @property
    def scores(self) -> tuple[int, ...]:
        return self._seen.scores

    @property
    def options(self) -> dict[str, object]:
        return {"players": self.players, "fleet": self.fleet}

    @property
    def outcome(self) -> Outcome | None:
        return (
            None if self._seen.waters.afloat else Outcome.on_points(self.scores, Reason.FLEET_SUNK)
        )

    def legal_moves(self) -> list[str]:
        return self._seen.legal_moves()

    def _step(self, move: str) -> Step[Self]:
        square = read_square(move)
        if square in self.shots:
            raise IllegalMove(phrase("{square} has been fired at already", square=NAMES[square]))
        misses = not any(square in ship.squares for ship in self.fleet)
        mover = (self.to_move + misses) % self.players
        after = replace(self, shots=(*self.shots, square), to_move=mover)
        return Step(NAMES[square], after, after._seen.waters.shots[-1].report)

    def position(self) -> str:
        fired = ",".join(NAMES[square] for square in self.shots) or _NO_SHOTS
        return f"{write_fleet(self.fleet)} {fired} players={self.players}"

    def text(self, viewer: Seat | None = None) -> str:
        waters = self._seen.waters
        afloat = " ".join(map(str, waters.afloat)) or "none"
        return f"Afloat: {afloat}\n{draw_waters(waters, 0)}\n{LEGEND}"
