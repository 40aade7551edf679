"""The rules of Battleship."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from rules import position
from rules.battleship import fleet
from rules.battleship.fleet import Fleet
from rules.battleship.grid import NAMES, read_ship, read_square
from rules.battleship.text import draw
from rules.battleship.view import REMARKS, BattleshipView, Waters
from rules.game import Outcome, Reason, Seat, State, Step
from rules.phrases import InputError, phrase

_NO_SHOTS = "-"


@dataclass(frozen=True, repr=False)  # A repr would carry the fleets into logs.
class BattleshipState(State):
    fleets: tuple[Fleet, Fleet]
    shots: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    """The squares that each seat has fired at, in order, without repeats."""
    to_move: Seat = 0

    @classmethod
    def start(cls, ships: tuple[int, ...], fleets: tuple[Fleet, Fleet] | None, rng: Random) -> Self:
        if fleets is None:
            return cls((fleet.random_fleet(ships, rng), fleet.random_fleet(ships, rng)))
        if ships != fleet.STANDARD and any(
            sorted(fleet.lengths_of(side)) != sorted(ships) for side in fleets
        ):
            # Translators: ships and fleets are options' names, and stay.
            raise InputError(phrase("the option ships does not agree with the option fleets"))
        return cls(fleets)

    @classmethod
    def from_position(cls, words: list[str]) -> Self:
        ships, fired, mover = position.fields(words, 1, ("-/-", "0"), "B2C5,I8R2/H2C3 A1,B7/J10 1")
        first, second = (_read_shots(side) for side in position.pair(fired, phrase("the shots")))
        state = cls(fleet.read_fleets(ships), (first, second), position.seat(mover))
        for seat in (0, 1):
            # Any other gap can come from wasted turns, but a first shot cannot be wasted.
            if not state.shots[seat] and len(state.shots[1 - seat]) > (seat == state.to_move):
                raise InputError(phrase("one side has had a turn, so it must have fired a shot"))
            if not state.afloat(1 - seat):
                if seat == state.to_move:
                    raise InputError(phrase("the side to move has already sunk the other fleet"))
                if not state._waters(1 - seat, False).shots[-1].sank:
                    raise InputError(phrase("there are shots after the last ship was sunk"))
        return state

    def afloat(self, seat: Seat) -> Fleet:
        fired = sum(1 << square for square in self.shots[1 - seat])
        return tuple(ship for ship in self.fleets[seat] if ship.mask & ~fired)

    @cached_property
    def outcome(self) -> Outcome | None:
        for seat in (0, 1):
            if self.fleets[seat] and not self.afloat(seat):
                return Outcome(1 - seat, Reason.FLEET_SUNK)
        return None

    @property
    def options(self) -> dict[str, object]:
        first, second = map(fleet.lengths_of, self.fleets)
        return {"fleets": self.fleets} | ({"ships": first} if first == second else {})

    def view(self, seat: Seat | None) -> BattleshipView:
        over = self.outcome is not None
        waters = self._waters(0, seat == 0), self._waters(1, seat == 1)
        return BattleshipView(waters, self.to_move, over)

    def revealed(self) -> BattleshipView:
        return BattleshipView((self._waters(0, True), self._waters(1, True)), self.to_move, True)

    def _waters(self, seat: Seat, with_ships: bool) -> Waters:
        return Waters.after(self.shots[1 - seat], self.fleets[seat], with_ships)

    def legal_moves(self) -> list[str]:
        tried = set(self.shots[self.to_move])
        return [] if self.outcome else [name for n, name in enumerate(NAMES) if n not in tried]

    def _step(self, move: str) -> Step[Self]:
        square, mover = read_square(move), self.to_move
        if square in self.shots[mover]:
            return Step(NAMES[square], replace(self, to_move=1 - mover), REMARKS.make("repeat"))
        shots = list(self.shots)
        shots[mover] += (square,)
        after = replace(self, shots=(shots[0], shots[1]), to_move=1 - mover)
        return Step(NAMES[square], after, after._waters(1 - mover, False).shots[-1].report)

    def with_fleet(self, seat: Seat, ships: Fleet) -> Self:
        if any(self.shots):
            raise InputError(phrase("ships cannot be moved once firing has begun"))
        fleets = list(self.fleets)
        fleets[seat] = fleet.checked(ships)
        return replace(self, fleets=(fleets[0], fleets[1]))

    def position(self) -> str:
        fired = (",".join(NAMES[square] for square in side) or _NO_SHOTS for side in self.shots)
        return f"{fleet.write_fleets(self.fleets)} {'/'.join(fired)} {self.to_move}"

    def text(self, viewer: Seat | None = None) -> str:
        return draw(self.view(viewer))


def _read_shots(text: str) -> tuple[int, ...]:
    shots = () if text == _NO_SHOTS else tuple(map(read_square, text.split(",")))
    if len(set(shots)) < len(shots):
        raise InputError(phrase("a square is listed twice among one side's shots"))
    return shots


class FleetSetup:
    by_hand: str = phrase(
        "the ships in order, as in B2C5 D4R4 (a square, Row or Column, and the length)"
    )

    def shuffle(self, state: BattleshipState, seat: Seat, rng: Random) -> BattleshipState:
        return state.with_fleet(seat, fleet.random_fleet(fleet.lengths_of(state.fleets[seat]), rng))

    def place(
        self, state: BattleshipState, seat: Seat, index: int, placement: str, rng: Random
    ) -> BattleshipState:
        """Lay ship number `index`. Earlier ships stay put; later ones make way if they must."""
        ships, ship = state.fleets[seat], read_ship(placement)
        if not 0 <= index < len(ships) or ship.length != ships[index].length:
            raise InputError(
                phrase(
                    "this fleet has no ship number {number} of length {length}",
                    number=index + 1,
                    length=ship.length,
                )
            )
        fixed, later = fleet.checked((*ships[:index], ship)), ships[index + 1 :]
        if any(other.mask & ship.mask for other in later):
            later = fleet.random_fleet(fleet.lengths_of(later), rng, fixed)
        return state.with_fleet(seat, fixed + later)
