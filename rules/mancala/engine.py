"""Mancala for the search.

`a` holds the mover's pits, a byte each, and `b` the opponent's. `c` is the mover's lead in the
stores plus LEAD_BIAS. A move is its pit's number.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.search import ONGOING, WIN, Engine

LEAD_BIAS: Final = 128
SEED: Final = 16
"""What one banked seed is worth."""

HEAP: Final = 15
"""Pits with this many seeds or more count alike."""
PIT_WORTH: Final = [
      0,  13,  25,  33,  42,  48,  51,  -4,  -8,  -9, -23, -24, -22, -10, -50, -30,
      0,  23,  33,  44,  56,  50,   0, -10, -25,  -9,  -2,  -2,  14,  31,   4,  16,
      0,  15,  25,  33,  41, -19, -24, -18, -19, -22, -13,  -7,   9,  24, -28,  13,
      0,  14,  21,  32, -22, -32, -36, -31, -21, -20,  -3,  17,  22,  38,  29,  20,
      0,   6,  18, -35, -35, -41, -38, -21, -11,   2,   9,  26,  35,  51,  22,  22,
      0,   7, -45, -37, -32, -26, -15,   9,  28,  33,  46,  48,  70,  78,  95,  48,
]  # fmt: skip
"""What a pit is worth to its owner: a row for each pit, a column for each count of seeds.

Seeds that can move without leaving the side are spare turns, and a heap is won by whoever has
the most of those. The figures come from bench/ai/fit_mancala.py.
"""
_TURN: Final = 24
# The same as bytes, which are quicker to read. The 128 that keeps them positive cancels out.
_WORTH: Final = bytes(
    [
        128 + PIT_WORTH[pit * (HEAP + 1) + min(seeds, HEAP)]
        for pit in range(6)
        for seeds in range(256)
    ]
)

_ONE_EACH: Final = 0x010101010101
_LAP: Final = 13


def seeds_in(pits: i64) -> i64:
    pits += pits >> 24
    return (pits + (pits >> 8) + (pits >> 16)) & 255


def _ones(count: i64) -> i64:
    """One seed in each of the first `count` pits."""
    return _ONE_EACH & ((1 << 8 * min(count, 6)) - 1)


class MancalaEngine(Engine):
    def __init__(self, a: i64, b: i64, c: i64, empty_capture: bool) -> None:
        super().__init__(a, b, c, 3 * SEED // 2)
        self._empty_capture = empty_capture

    def result(self) -> i64:
        mine, theirs = seeds_in(self.a), seeds_in(self.b)
        lead = self.c - LEAD_BIAS
        if mine == 0 or theirs == 0:
            lead += mine - theirs
            return WIN if lead > 0 else -WIN if lead < 0 else 0
        if lead > mine + theirs:
            return WIN
        if -lead > mine + theirs:
            return -WIN
        return ONGOING

    def evaluate(self) -> i64:
        return SEED * (self.c - LEAD_BIAS) + _TURN + _prospects(self.a) - _prospects(self.b)

    def generate(self, moves: list[i64], start: i64, forcing_only: bool) -> i64:
        end = start
        captures: i64 = 0
        others: i64 = 0
        pit: i64 = 5
        while pit >= 0:
            seeds = self.a >> (8 * pit) & 255
            last = pit + seeds
            if last == 6:
                moves[end] = pit + 1
                end += 1
            elif seeds != 0:
                lands_in_empty = last < 6 and self.a >> (8 * last) & 255 == 0
                if lands_in_empty and self.b >> (40 - 8 * last) & 255 != 0:
                    captures = captures << 3 | (pit + 1)
                else:
                    others = others << 3 | (pit + 1)
            pit -= 1
        end = _unpack(captures, moves, end)
        return end if forcing_only else _unpack(others, moves, end)

    def make(self, move: i64) -> bool:
        pit = move - 1
        seeds = self.a >> (8 * pit) & 255
        mine, theirs = self.a - (seeds << (8 * pit)), self.b
        banked: i64 = 0
        while seeds > _LAP:
            mine += _ONE_EACH
            theirs += _ONE_EACH
            banked += 1
            seeds -= _LAP
        last = pit + seeds
        mine += _ones(last + 1) - _ones(pit + 1)
        if last >= 6:
            banked += 1
            theirs += _ones(last - 6)
        if last >= _LAP:
            last -= _LAP
            mine += _ones(last + 1)
        if last < 6 and mine >> (8 * last) & 255 == 1:
            facing = theirs >> (40 - 8 * last) & 255
            if facing != 0 or self._empty_capture:
                banked += facing + 1
                mine -= 1 << (8 * last)
                theirs -= facing << (40 - 8 * last)
        if last == 6:
            self.a = mine
            self.b = theirs
            self.c += banked
            return True
        self.a = theirs
        self.b = mine
        self.c = 2 * LEAD_BIAS - self.c - banked
        return False


def _prospects(pits: i64) -> i64:
    worth: i64 = 0  # Typed, or the sums would be of Python's own integers.
    worth += _WORTH[pits & 255]
    worth += _WORTH[256 + (pits >> 8 & 255)]
    worth += _WORTH[512 + (pits >> 16 & 255)]
    worth += _WORTH[768 + (pits >> 24 & 255)]
    worth += _WORTH[1024 + (pits >> 32 & 255)]
    return worth + _WORTH[1280 + (pits >> 40)]


def _unpack(packed: i64, moves: list[i64], start: i64) -> i64:
    """Write out moves that were packed three bits each, in the order that they went in."""
    end = start
    rest = packed
    while rest != 0:
        end += 1
        rest >>= 3
    index = end
    while packed != 0:
        index -= 1
        moves[index] = packed & 7
        packed >>= 3
    return end
