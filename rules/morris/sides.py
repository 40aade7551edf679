"""Every way in which one side's last three or four pieces can stand, and how they move.

Each way has a number. `Ways` is a set of them with a bit for each, so that one operation on two
integers deals with thousands of positions.
"""

from array import array
from collections.abc import Iterable
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_

from rules.morris.board import ALL, MILLS_AT, NEIGHBOURS, POINTS, Points, each
from rules.morris.state import FEWEST_PIECES
from rules.morris.symmetry import READINGS

Ways = int
Symmetry = tuple[int, ...]
"""For each point, the point that it turns into."""

_BITS = [1 << point for point in POINTS]
_SYMMETRIES = [
    tuple(image for _, image in sorted(zip(READINGS[0], reading, strict=True)))
    for reading in READINGS
]


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def members(bits: int) -> list[int]:
    found = []
    while bits:
        found.append(bits.bit_length() - 1)
        bits ^= 1 << found[-1]
    return found


class Side:
    def __init__(self, count: int, reach: list[Points]) -> None:
        """`reach` says where a piece may go from each point."""
        self.count = count
        self.pieces: list[Points] = [*map(sum, combinations(_BITS, count))]
        self.number = {pieces: number for number, pieces in enumerate(self.pieces)}
        self.every: Ways = (1 << len(self.pieces)) - 1
        digits = "".join([f"{pieces:024b}" for pieces in reversed(self.pieces)])
        self.on: list[Ways] = [int(digits[POINTS[~point] :: len(POINTS)], 2) for point in POINTS]
        """For each point, the ways that have a piece on it."""
        self._reach = [each(points) for points in reach]
        self.images = {
            symmetry: self._images(symmetry) for symmetry in _SYMMETRIES if self._keeps(symmetry)
        }
        """For each symmetry of this side's moves, the number that each way turns into."""

    def _keeps(self, symmetry: Symmetry) -> bool:
        return all(
            {symmetry[end] for end in self._reach[start]} == {*self._reach[symmetry[start]]}
            for start in POINTS
        )

    def _images(self, symmetry: Symmetry) -> "array[int]":
        images = map(sum, combinations([_BITS[point] for point in symmetry], self.count))
        return array("H", map(self.number.__getitem__, images))

    def moves(self, pieces: Points, others: Points = 0) -> list[tuple[Points, int]]:
        """The pieces after each move, and the point where it ends."""
        taken = pieces | others
        return [
            (pieces ^ _BITS[start] | _BITS[end], end)
            for start in members(pieces)
            for end in self._reach[start]
            if not taken & _BITS[end]
        ]

    def before(self, pieces: Points, moved: Points) -> Ways:
        """The ways from which one move leads to `pieces`, and ends on a point of `moved`."""
        ways = 0
        for end in members(moved):
            stayed = reduce(and_, [self.on[point] for point in members(pieces ^ _BITS[end])])
            if self.count == FEWEST_PIECES:
                ways |= stayed & ~self.on[end]
            else:
                ways |= stayed & self.on_any(p for p in self._reach[end] if not pieces & _BITS[p])
        return ways

    def on_any(self, points: Iterable[int]) -> Ways:
        return union(self.on[point] for point in points)

    def closing_at(self, end: int) -> Ways:
        """The ways from which a move to this point closes a mill."""
        return ~self.on[end] & union(
            reduce(and_, [self.on[point] for point in members(mill ^ _BITS[end])])
            & self.on_any(start for start in self._reach[end] if not mill & _BITS[start])
            for mill in MILLS_AT[end]
        )


def closes(pieces: Points, end: int) -> bool:
    across, down = MILLS_AT[end]
    return pieces & across == across or pieces & down == down


def side(pieces: Points, variant: str) -> Side:
    return three() if pieces.bit_count() == FEWEST_PIECES else _four(variant)


@cache
def three() -> Side:
    """It flies, so it is the same on both boards."""
    return Side(FEWEST_PIECES, [ALL ^ bit for bit in _BITS])


@cache
def _four(variant: str) -> Side:
    return Side(FEWEST_PIECES + 1, NEIGHBOURS[variant])
