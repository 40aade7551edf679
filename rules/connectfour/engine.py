"""Connect Four's search: alpha-beta that estimates at a given depth, or solves to the end.

A position is `own` and `other`, the discs of the side to move and of its opponent, as the state's
bits. A move is a column from 0. Scores are for the side to move.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.budget import Budget

CELLS: Final = 42
WIN: Final = 2000
"""A win scores this less the number of discs at the end, so a quicker one scores more."""
PROVEN: Final = WIN - CELLS - 1
"""Only a forced win scores more, and only a forced loss less than its negative."""

_BOTTOM: Final = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001
_BOARD: Final = 0b0111111_0111111_0111111_0111111_0111111_0111111_0111111
_ODD_ROWS: Final = 0b0010101_0010101_0010101_0010101_0010101_0010101_0010101
_MIDDLE_COLUMN: Final = 0b0111111_0000000_0000000_0000000
_INNER: Final = 0b0001100_0011110_0011110_0011110_0001100_0000000
_OUTER: Final = 0b0011110_0111111_0111111_0111111_0011110_0000000
_FROM_THE_MIDDLE: Final = 0o6051423
"""The columns 3, 2, 4, 1, 5, 0 and 6, a digit each from the right."""

_THREAT: Final = 6
_THREAT_ON_OWN_ROW: Final = 10
_LOWER: Final = 1
_UPPER: Final = 2


def _count(bits: i64) -> i64:
    bits -= bits >> 1 & 0x55555555555555
    bits = (bits & 0x33333333333333) + (bits >> 2 & 0x33333333333333)
    bits = bits + (bits >> 4) & 0x0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return bits + (bits >> 32) & 63


def _completing(discs: i64, step: i64) -> i64:
    before, after = discs << step, discs >> step
    two_before = before & discs << 2 * step
    two_after = after & discs >> 2 * step
    return two_before & (after | discs << 3 * step) | two_after & (before | discs >> 3 * step)


def _threats(discs: i64, taken: i64) -> i64:
    """The free cells that would give these discs four in a row."""
    cells = discs << 1 & discs << 2 & discs << 3
    cells |= _completing(discs, 6) | _completing(discs, 7) | _completing(discs, 8)
    return cells & (_BOARD ^ taken)


def _open_cells(taken: i64) -> i64:
    """The lowest free cell of each column: the carry climbs to the first gap."""
    return taken + _BOTTOM & _BOARD


def _in_column(cells: i64, column: i64) -> i64:
    return (cells >> 7 * column & 63) << 7 * column


def _safe_cells(other: i64, taken: i64) -> i64:
    """The moves after which the opponent cannot win at once."""
    cells, threats = _open_cells(taken), _threats(other, taken)
    forced = cells & threats
    if forced & forced - 1 != 0:
        return 0
    return (forced if forced != 0 else cells) & ~(threats >> 1)


def _promise(discs: i64, taken: i64, own_rows: i64) -> i64:
    """As the board fills, the first player tends to get the odd rows and the second the even."""
    threats = _threats(discs, taken)
    return (
        _THREAT * _count(threats)
        + _THREAT_ON_OWN_ROW * _count(threats & own_rows)
        + 2 * (_count(discs & _MIDDLE_COLUMN) + _count(discs & _INNER))
        + _count(discs & _OUTER)
    )


def _evaluate(own: i64, other: i64, free: i64) -> i64:
    taken = own | other
    own_rows: i64 = _ODD_ROWS if free & 1 == 0 else _BOARD ^ _ODD_ROWS
    return _promise(own, taken, own_rows) - _promise(other, taken, ~own_rows)


def _ranked(own: i64, taken: i64, cells: i64, first: i64) -> i64:
    """Moves as a queue of bytes, best at the low end: `first`, then those with the most threats.

    A byte is a rank from 1, above three bits for the column.
    """
    queue: i64 = 0
    rest: i64 = _FROM_THE_MIDDLE
    while rest != 0:
        column = rest & 7
        rest >>= 3
        disc = _in_column(cells, column)
        if disc != 0:
            rank: i64 = 31 if column == first else 1 + _count(_threats(own | disc, taken | disc))
            at: i64 = 0
            while queue >> at + 3 & 31 >= rank:
                at += 8
            behind = queue >> at
            queue += ((behind << 8 | rank << 3 | column) - behind) << at
    return queue


class Found:
    def __init__(self, column: int, score: int, depth: int, is_proven: bool) -> None:
        self.column = column
        self.score = score
        self.depth = depth
        """0 if the budget ran out before any move had been scored."""
        self.is_proven = is_proven
        """Whether the score's sign is the result of perfect play."""


class Search:
    """Answers questions about one position, and remembers what it saw from one to the next."""

    def __init__(self, own: i64, other: i64, nodes: i64) -> None:
        """`nodes` is about how many it will visit, and only sizes its table."""
        self._own = own
        self._other = other
        self._free: i64 = CELLS - _count(own | other)
        self._budget = Budget(0)
        self._slots: i64 = 262_139 if nodes > 30_000 else 8191
        self._table: list[i64] = [0] * self._slots

    def wins_at_once(self, column: i64) -> bool:
        taken = self._own | self._other
        return self._disc(column) & _threats(self._own, taken) != 0

    def glance(self, column: i64) -> i64:
        """How a move looks to one who does not ask what the reply could be."""
        return -_evaluate(self._other, self._own | self._disc(column), self._free - 1)

    def estimate(self, bonuses: dict[int, int], max_depth: int, budget: Budget) -> Found:
        """The best of these columns, each counted with its bonus, as deep as the budget allows."""
        self._budget = budget
        order = list(bonuses)
        found = Found(order[0], 0, 0, False)
        for depth in range(1, max_depth + 1):
            best: i64 = -WIN
            for column in list(order):
                bonus: i64 = bonuses[column]
                # A bonus must not put a slower win, or a quicker loss, first.
                floor = best - bonus if -PROVEN <= best <= PROVEN else best
                score = self._after(column, depth - 1, floor, WIN)
                if budget.spent:
                    return found
                if score > floor:
                    best = score + bonus if -PROVEN <= score <= PROVEN else score
                    found = Found(column, score, depth, score > PROVEN)
                    order.remove(column)
                    order.insert(0, column)
            if depth >= self._free or not -PROVEN <= best <= PROVEN:
                found.is_proven = True
                break
        return found

    def solve(self, columns: list[int], budget: Budget) -> Found | None:
        """The first of these that wins, or else draws, or else the first. None if out of budget."""
        self._budget = budget
        for least in (1, 0):
            for column in columns:
                score = self._after(column, CELLS, least - 1, least)
                if budget.spent:
                    return None
                if score >= least:
                    return Found(column, least, CELLS, True)
        return Found(columns[0], -1, CELLS, True)

    def _disc(self, column: i64) -> i64:
        return _in_column(_open_cells(self._own | self._other), column)

    def _after(self, column: i64, depth: i64, alpha: i64, beta: i64) -> i64:
        disc, free = self._disc(column), self._free - 1
        if self.wins_at_once(column):
            return WIN - CELLS + free
        taken = self._own | self._other | disc
        if _threats(self._other, taken) & _open_cells(taken) != 0:
            return CELLS - WIN - free + 1
        return -self._score(self._other, self._own | disc, free, depth, -beta, -alpha)

    def _score(self, own: i64, other: i64, free: i64, depth: i64, alpha: i64, beta: i64) -> i64:
        """The side to move has no win at once: only safe moves lead here."""
        if self._budget.spend(1) or free < 2:
            return 0
        taken = own | other
        cells = _safe_cells(other, taken)
        if cells == 0:
            return CELLS - WIN - free + 2
        if depth <= 0 and free > 2:
            return _evaluate(own, other, free)
        if cells & cells - 1 == 0:  # A forced move costs no depth.
            return -self._score(other, own | cells, free - 1, depth, -beta, -alpha)
        depth = min(depth, free)

        # No two positions share a key. An entry holds what of it the slot does not tell, and
        # then the score (12 bits), the depth (6), the kind of bound (2) and the best column (3).
        key = own + taken
        slot, check = key % self._slots, key // self._slots + 1
        entry = self._table[slot]
        first: i64 = -1
        if entry >> 23 == check:
            first = entry & 7
            known = (entry >> 11 & 4095) - WIN
            if (
                (entry >> 5 & 63 >= depth or (known > PROVEN and known >= beta))
                and (entry >> 3 & 3 != _LOWER or known >= beta)
                and (entry >> 3 & 3 != _UPPER or known <= alpha)
            ):
                return known

        best: i64 = -WIN
        queue = _ranked(own, taken, cells, first)
        while queue != 0 and best < beta:
            after = own | _in_column(cells, queue & 7)
            score = -self._score(other, after, free - 1, depth - 1, -beta, -max(alpha, best))
            if self._budget.spent:
                return 0
            if score > best:
                best = score
                if best > alpha or first < 0:
                    first = queue & 7
            queue >>= 8
        bound: i64 = _LOWER if best >= beta else _UPPER if best <= alpha else 0
        self._table[slot] = check << 23 | best + WIN << 11 | depth << 5 | bound << 3 | first
        return best
