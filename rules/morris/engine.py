"""Morris for the search.

`a` is the mover's side, as `rings` lays it out, and `b` the opponent's; `c` counts the moves left
before a draw. A move is the points that the mover leaves and takes and, above them, one more than
the number of the point that it clears.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.search import ONGOING, WIN, Engine
from rules.morris import weights
from rules.morris.evaluation import Weights, stage_of
from rules.morris.rings import beside, closers, count

# As in `rings`. The compiler inlines only a literal.
POINTS: Final = 24
BOARD: Final = 0xFFFFFF
PIECE: Final = 100
"""What one piece is worth."""

_NINE: Final = [Weights(*stage) for stage in weights.NINE]
_UU: Final = [Weights(*stage) for stage in weights.UU]


def _left(side: i64) -> i64:
    return count(side) + (side >> POINTS)


class MorrisEngine(Engine):
    def __init__(self, a: i64, b: i64, c: i64, diagonals: bool) -> None:
        super().__init__(a, b, c, 3 * PIECE // 5)
        self.spokes: i64 = 0xAAFF if diagonals else 0xAAAA
        self.weights = _UU if diagonals else _NINE

    def result(self) -> i64:
        side = self.a
        if side <= BOARD:
            left = count(side)
            if left < 3 or (left > 3 and beside(side, self.spokes) & ~(side | self.b) == 0):
                return -WIN
        elif _left(side) < 3:
            return -WIN
        return 0 if self.c == 0 else ONGOING

    def evaluate(self) -> i64:
        return self.weights[stage_of(self.a, self.b)].worth(self.a, self.b, self.spokes)

    def moves_left(self) -> i64:
        return self.c

    def generate(self, moves: list[i64], start: i64, forcing_only: bool) -> i64:
        mine, theirs = self.a & BOARD, self.b & BOARD
        free = BOARD ^ mine ^ theirs
        gaps = closers(mine) & free
        end = start if gaps == 0 else self._add(moves, start, gaps, True)
        if forcing_only:
            # Two mills can undo each other for many moves, so trying each removal would not end.
            return min(end, start + 1)
        blocks = closers(theirs) & free
        end = self._add(moves, end, blocks, False)
        return self._add(moves, end, free ^ blocks, False)

    def _add(self, moves: list[i64], end: i64, targets: i64, closing: bool) -> i64:
        """Write the moves to these points that close a mill, or else those that do not."""
        if targets == 0:
            return end
        mine = self.a & BOARD
        gaps = closers(mine)
        placing = self.a > BOARD
        flying = _left(self.a) == 3
        if not placing and not flying:
            targets &= beside(mine, self.spokes)
        while targets != 0:
            target = targets & -targets
            targets ^= target
            movers: i64 = 0 if placing else mine if flying else beside(target, self.spokes) & mine
            while True:
                mover = movers & -movers
                movers ^= mover
                closes = target & gaps != 0 and target & closers(mine ^ mover) != 0
                if closes and closing:
                    end = self._add_removals(moves, end, mover | target)
                elif not closes and not closing:
                    moves[end] = mover | target
                    end += 1
                if movers == 0:
                    break
        return end

    def _add_removals(self, moves: list[i64], end: i64, move: i64) -> i64:
        theirs = self.b & BOARD
        if theirs == 0:
            moves[end] = move
            return end + 1
        lined = closers(theirs)
        victims = theirs & ~lined
        if victims == 0:
            victims = theirs
        dangerous = victims & beside(lined & ~(self.a | theirs), self.spokes)
        end = _add_victims(moves, end, move, dangerous)
        return _add_victims(moves, end, move, victims ^ dangerous)

    def make(self, move: i64) -> bool:
        mine = self.a ^ (move & BOARD)
        if mine > BOARD:
            mine -= 1 << POINTS
        self.a = self.b ^ (1 << (move >> POINTS) >> 1)
        self.b = mine
        self.c -= 1
        return False


def _add_victims(moves: list[i64], end: i64, move: i64, victims: i64) -> i64:
    while victims != 0:
        victim = victims & -victims
        victims ^= victim
        moves[end] = move | (count(victim - 1) + 1) << POINTS
        end += 1
    return end
