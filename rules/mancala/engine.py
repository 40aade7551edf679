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

_ONE_EACH: Final = 0x010101010101
_LAP: Final = 13


def _total(pits: i64) -> i64:
    pits += pits >> 24
    return (pits + (pits >> 8) + (pits >> 16)) & 255


def _ones(count: i64) -> i64:
    """One seed in each of the first `count` pits."""
    return _ONE_EACH if count >= 6 else _ONE_EACH >> (48 - 8 * count)


class MancalaEngine(Engine):
    def __init__(self, a: i64, b: i64, c: i64, empty_capture: bool) -> None:
        super().__init__(a, b, c)
        self._empty_capture = empty_capture

    def result(self) -> i64:
        mine, theirs = _total(self.a), _total(self.b)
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
        return SEED * (self.c - LEAD_BIAS) + _prospects(self.a) - _prospects(self.b)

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
    """Seeds on a side are partly its own, and more so the further they are from leaving it."""
    return 4 * _total(pits) + 2 * _total(pits & 0xFFFF) - 2 * (pits >> 40)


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
