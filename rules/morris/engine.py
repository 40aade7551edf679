"""Morris for the search.

The board is three rings of eight points, a byte each from the outside in, each running clockwise
from a corner. `a` holds the mover's pieces and, above them, the count in hand; `b` is the same for
the opponent; `c` counts the moves left before a draw. A move is the points that the mover leaves
and takes and, above them, one more than the number of the point that it clears.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.search import ONGOING, WIN, Engine

POINTS: Final = 24
BOARD: Final = 0xFFFFFF
PIECE: Final = 100
"""What one piece is worth."""

_FREEDOM: Final = 9
_ROOM: Final = 7
_OPEN_PAIR: Final = 12
_THREAT: Final = 25
_MILL: Final = 8
_DOUBLE_MILL: Final = 90
_FLYING_FREEDOM: Final = 8

_CORNERS: Final = 0x555555
_MIDDLES: Final = 0xAAAAAA
_COUNTS: Final = bytes([number.bit_count() for number in range(4096)])


def _count(points: i64) -> i64:
    return _COUNTS[points & 4095] + _COUNTS[points >> 12]


def _left(side: i64) -> i64:
    return _count(side & BOARD) + (side >> POINTS)


def _onward(points: i64) -> i64:
    return points << 1 & 0xFEFEFE | points >> 7 & 0x010101


def _back(points: i64) -> i64:
    return points >> 1 & 0x7F7F7F | points << 7 & 0x808080


def _closers(pieces: i64) -> i64:
    """The points that lie on a line with two of these pieces."""
    onward, back = _onward(pieces), _back(pieces)
    across = (pieces << 8 | pieces >> 16) & (pieces >> 8 | pieces << 16)
    corners = onward & _onward(onward) | back & _back(back)
    return (onward & back | across) & _MIDDLES | corners & _CORNERS


class MorrisEngine(Engine):
    def __init__(self, a: i64, b: i64, c: i64, diagonals: bool) -> None:
        super().__init__(a, b, c, 3 * PIECE // 5)
        self._spokes: i64 = 0xAAFF if diagonals else 0xAAAA
        """The points that are linked to the next ring in."""

    def _beside(self, points: i64) -> i64:
        spokes = self._spokes
        return _onward(points) | _back(points) | (points & spokes) << 8 | points >> 8 & spokes

    def result(self) -> i64:
        left = _left(self.a)
        if left < 3:
            return -WIN
        if left > 3 and self.a <= BOARD and self._beside(self.a) & ~(self.a | self.b) == 0:
            return -WIN
        return 0 if self.c == 0 else ONGOING

    def evaluate(self) -> i64:
        free = ~(self.a | self.b) & BOARD
        return self._worth(self.a, free) - self._worth(self.b, free)

    def _worth(self, side: i64, free: i64) -> i64:
        pieces, left = side & BOARD, _left(side)
        closers = _closers(pieces)
        gaps, mills = closers & free, closers & pieces
        worth = PIECE * left + _OPEN_PAIR * _count(gaps)
        if left == 3:
            return worth + _FREEDOM * _FLYING_FREEDOM
        worth += _FREEDOM * _count(self._beside(pieces) & free) + _MILL * _count(mills) // 3
        if side > BOARD:
            return worth + _ROOM * _count(pieces & 0x00AA00)
        while gaps != 0:
            gap = gaps & -gaps
            gaps ^= gap
            movers = self._beside(gap) & pieces
            while movers != 0:
                mover = movers & -movers
                movers ^= mover
                if _closers(pieces ^ mover) & gap != 0:
                    # A piece that swings between two mills takes one with every move.
                    worth += _DOUBLE_MILL if mover & mills != 0 else _THREAT
                    break
        return worth

    def generate(self, moves: list[i64], start: i64, forcing_only: bool) -> i64:
        mine, theirs = self.a & BOARD, self.b & BOARD
        free = BOARD ^ mine ^ theirs
        gaps = _closers(mine) & free
        end = self._add(moves, start, gaps, True)
        if forcing_only:
            # Two mills can undo each other for many moves, so trying each removal would not end.
            return min(end, start + 1)
        blocks = _closers(theirs) & free
        end = self._add(moves, end, blocks, False)
        return self._add(moves, end, free ^ blocks, False)

    def _add(self, moves: list[i64], end: i64, targets: i64, closing: bool) -> i64:
        """Write the moves to these points that close a mill, or else those that do not."""
        if targets == 0:
            return end
        mine = self.a & BOARD
        gaps = _closers(mine)
        placing = self.a > BOARD
        flying = _left(self.a) == 3
        if not placing and not flying:
            targets &= self._beside(mine)
        while targets != 0:
            target = targets & -targets
            targets ^= target
            movers: i64 = 0 if placing else mine if flying else self._beside(target) & mine
            while True:
                mover = movers & -movers
                movers ^= mover
                closes = target & gaps != 0 and target & _closers(mine ^ mover) != 0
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
        closers = _closers(theirs)
        victims = theirs & ~closers
        if victims == 0:
            victims = theirs
        dangerous = victims & self._beside(closers & ~(self.a | theirs))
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
        moves[end] = move | (_count(victim - 1) + 1) << POINTS
        end += 1
    return end
