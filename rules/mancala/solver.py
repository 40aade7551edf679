"""Perfect play in Mancala. A value is the mover's lead in the seeds that are still in play.

The stores make no difference to that, so positions that differ only in them are worked out once.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.table import Table
from rules.mancala.engine import LEAD_BIAS, MancalaEngine, seeds_in

_SLOTS: Final = 131_071
_PITS: Final = 6
_NO_PIT: Final = _PITS + 1


def _key(mine: i64, theirs: i64) -> i64:
    """A one for each pit and a zero for each seed. Up to 20 seeds, the table checks every bit."""
    key: i64 = 0
    shift: i64 = 0
    while shift < 8 * _PITS:
        key = (key << 1 | 1) << (mine >> shift & 255)
        key = (key << 1 | 1) << (theirs >> shift & 255)
        shift += 8
    return key


class Solver:
    """For at most 20 seeds. It takes each side's pits as `MancalaEngine` does."""

    def __init__(self, empty_capture: bool) -> None:
        self._engine = MancalaEngine(0, 0, LEAD_BIAS, empty_capture)
        # An entry's score is the least that the value can be, and its depth how much more.
        self._table = Table(_SLOTS)

    def value_of(self, mine: i64, theirs: i64, pit: i64) -> i64:
        high = seeds_in(mine) + seeds_in(theirs)
        low = -high
        guess: i64 = 0
        while low < high:
            goal = max(guess, low + 1)
            guess = self._after(mine, theirs, pit, goal)
            if guess >= goal:
                low = guess
            else:
                high = guess
        return low

    def _after(self, mine: i64, theirs: i64, pit: i64, goal: i64) -> i64:
        """A bound on a pit's value: from below if it reaches the goal, and else from above."""
        engine = self._engine
        engine.a = mine
        engine.b = theirs
        engine.c = LEAD_BIAS
        again = engine.make(pit)
        lead = engine.c - LEAD_BIAS
        if again:
            return lead + self._bound(engine.a, engine.b, goal - lead)
        return -lead - self._bound(engine.a, engine.b, 1 - goal - lead)

    def _bound(self, mine: i64, theirs: i64, goal: i64) -> i64:
        if mine == 0 or theirs == 0:
            return seeds_in(mine) - seeds_in(theirs)
        table, key = self._table, _key(mine, theirs)
        high = seeds_in(mine) + seeds_in(theirs)
        low = -high
        first: i64 = _NO_PIT
        if table.find(key):
            low = table.score
            high = low + table.depth
            first = table.tag
        if high < goal:
            return high
        if low >= goal:
            return low
        best = low
        for pit in self._pits(mine, theirs, first):
            value = self._after(mine, theirs, pit, goal)
            if value >= goal:
                table.put(key, pit, value, high - value, 0)
                return value
            best = max(best, value)
        table.put(key, first, low, best - low, 0)
        return best

    def _pits(self, mine: i64, theirs: i64, first: i64) -> list[i64]:
        """The likeliest first."""
        self._engine.a = mine
        self._engine.b = theirs
        pits: list[i64] = [0] * _PITS
        count = self._engine.generate(pits, 0, False)
        while len(pits) > count:
            pits.pop()
        if first != _NO_PIT:
            pits.remove(first)
            pits.insert(0, first)
        return pits
