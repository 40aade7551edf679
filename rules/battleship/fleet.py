"""Reading, checking and laying out fleets."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from rules import position
from rules.battleship.grid import SHORTEST_SHIP, SIZE, SQUARES, Ship, placements, read_ship
from rules.options import whole_number
from rules.phrases import InputError, counted, phrase

Fleet = tuple[Ship, ...]
STANDARD = (5, 4, 3, 3, 2)
_LENGTH = phrase("a ship's length")
# Translators: ships and fleets are options' names, and stay.
_NO_LENGTHS = phrase("ships must list at least one ship")
_NO_SHIPS = phrase("a fleet must list at least one ship")
_RANDOM_TRIES = 20
_PACKING_STEPS = 100_000


def _items(value: object, if_empty: str) -> Sequence[object]:
    items = value.strip("()[] ").replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not items:
        raise InputError(if_empty)
    if len(items) > len(SQUARES) // SHORTEST_SHIP:
        raise InputError(
            counted(
                "{count} ship cannot fit on the grid",
                "{count} ships cannot fit on the grid",
                len(items),
            )
        )
    return items


def read_lengths(value: object) -> tuple[int, ...]:
    lengths = tuple(
        whole_number(item, _LENGTH, SHORTEST_SHIP, SIZE) for item in _items(value, _NO_LENGTHS)
    )
    if sum(lengths) > len(SQUARES):
        raise InputError(
            counted(
                "ships that cover {count} square cannot fit on the grid",
                "ships that cover {count} squares cannot fit on the grid",
                sum(lengths),
            )
        )
    return lengths


def write_lengths(lengths: Any) -> str:
    return ",".join(map(str, lengths))


def read_fleets(value: object) -> tuple[Fleet, Fleet]:
    sides = position.pair(value, phrase("the ships")) if isinstance(value, str) else value
    if not isinstance(sides, list | tuple) or len(sides) != 2:
        raise InputError(phrase('fleets must be two lists of ships, such as (["B2C5"], ["H2C3"])'))
    return read_fleet(sides[0]), read_fleet(sides[1])


def read_fleet(value: object) -> Fleet:
    return checked(read_ship(str(ship)) for ship in _items(value, _NO_SHIPS))


def write_fleet(ships: Any) -> str:
    return ",".join(map(str, ships))


def write_fleets(fleets: Any) -> str:
    return "/".join(map(write_fleet, fleets))


def checked(ships: Iterable[Ship]) -> Fleet:
    fleet: Fleet = ()
    for ship in ships:
        for other in fleet:
            if ship.mask & other.mask:
                raise InputError(
                    phrase("the ships {other} and {ship} overlap", other=str(other), ship=str(ship))
                )
        fleet += (ship,)
    return fleet


def lengths_of(fleet: Fleet) -> tuple[int, ...]:
    return tuple(ship.length for ship in fleet)


def free_placements(length: int, others: Iterable[Ship]) -> list[Ship]:
    taken = sum(ship.mask for ship in others)
    return [ship for ship in placements(length) if not ship.mask & taken]


def random_fleet(lengths: Sequence[int], rng: Random, fixed: Fleet = ()) -> Fleet:
    """Ships of these lengths, in this order, clear of each other and of the `fixed` ones."""
    longest_first = sorted(lengths, reverse=True)
    for _ in range(_RANDOM_TRIES):
        ships: list[Ship] = []
        for length in longest_first:
            if not (free := free_placements(length, (*fixed, *ships))):
                break
            ships.append(rng.choice(free))
        else:
            break
    else:
        ships = _packed(longest_first, sum(ship.mask for ship in fixed), rng)
    return tuple(ships.pop(lengths_of(tuple(ships)).index(length)) for length in lengths)


def _packed(lengths: list[int], taken: int, rng: Random) -> list[Ship]:
    """Fill the grid from A1, backtracking, for fleets too dense to scatter."""
    by_bow: dict[tuple[int, int], list[Ship]] = {}
    for length in sorted(set(lengths)):
        for ship in rng.sample(placements(length), len(placements(length))):
            by_bow.setdefault((ship.bow, length), []).append(ship)
    dead_ends: set[tuple[int, tuple[int, ...]]] = set()

    def fill(covered: int, left: tuple[int, ...]) -> list[Ship] | None:
        if not left:
            return []
        hopeless = covered.bit_count() + sum(left) > len(SQUARES) or (covered, left) in dead_ends
        if hopeless or len(dead_ends) > _PACKING_STEPS:
            return None
        square = (~covered & (covered + 1)).bit_length() - 1
        for length in dict.fromkeys(left):
            index = left.index(length)
            for ship in by_bow.get((square, length), ()):
                if not ship.mask & covered:
                    rest = fill(covered | ship.mask, left[:index] + left[index + 1 :])
                    if rest is not None:
                        return [ship, *rest]
        rest = fill(covered | 1 << square, left)
        if rest is None:
            dead_ends.add((covered, left))
        return rest

    ships = fill(taken, tuple(lengths))
    if ships is None:
        raise InputError(
            phrase("found no way to fit ships of lengths {lengths}", lengths=write_lengths(lengths))
        )
    return ships
