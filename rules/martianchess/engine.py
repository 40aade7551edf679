"""Martian Chess for the search.

A piece is its points. `a` holds the low bit of each square's piece and `b` the high bit. `c`
holds, from the bottom: the seat to move, its lead plus LEAD_BIAS, the move that may not be made
because it would go straight back, and the moves left before the game ends for want of a capture.
A move is its start, then five bits for its end.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.search import ONGOING, WIN, Engine

LEAD_BIAS: Final = 64
POINT: Final = 64
"""What one point of the score is worth."""

_PAWN: Final = 1
_DRONE: Final = 2
_QUEEN: Final = 3
_ZONE: Final = 0xFFFF
_OFF_BOARD: Final = 32
_DIRECTIONS: Final = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1))
_NEXT: Final = bytes(
    4 * (rank + up) + file + right if 0 <= file + right < 4 and 0 <= rank + up < 8 else _OFF_BOARD
    for rank in range(8)
    for file in range(4)
    for right, up in _DIRECTIONS
)
"""Eight neighbours a square, the diagonal ones first."""
_COUNTS: Final = bytes([number.bit_count() for number in range(256)])

_TARGET: Final = 16
"""Each piece in a zone is points that only the other side can score."""
_QUEEN_HELD: Final = 10
_AT_CANAL: Final = 9
_NEAR_END: Final = 480
_FAR_FROM_END: Final = 60
_CLOCK: Final = 64


def pack(seat: i64, lead: i64, banned: i64, moves_left: i64) -> i64:
    return seat | (lead + LEAD_BIAS) << 1 | banned << 8 | moves_left << 18


def _count(zone: i64) -> i64:
    low: i64 = _COUNTS[zone & 255]
    return low + _COUNTS[zone >> 8 & 255]


class MartianEngine(Engine):
    def __init__(self, a: i64, b: i64, c: i64, quiet_limit: i64) -> None:
        super().__init__(a, b, c, POINT)
        self._quiet_limit = quiet_limit

    def _piece(self, square: i64) -> i64:
        return self.a >> square & 1 | (self.b >> square & 1) << 1

    def lead(self) -> i64:
        return (self.c >> 1 & 127) - LEAD_BIAS

    def result(self) -> i64:
        pieces = self.a | self.b
        if pieces & _ZONE == 0 or pieces <= _ZONE:
            return WIN if self.lead() > 0 else -WIN
        if self.c >> 18 == 0:
            lead = self.lead()
            return WIN if lead > 0 else -WIN if lead < 0 else 0
        return ONGOING

    def evaluate(self) -> i64:
        lead = self.lead()
        mine = 16 * (self.c & 1)
        return POINT * lead + self._control(mine, lead) - self._control(16 - mine, -lead)

    def _control(self, first: i64, lead: i64) -> i64:
        """What the zone that starts at this square is worth to its owner."""
        pieces = (self.a | self.b) >> first & _ZONE
        count, queens = _count(pieces), _count((self.a & self.b) >> first)
        at_canal = _count(pieces & (0xF000 if first == 0 else 0x000F))
        worth = _AT_CANAL * at_canal + _QUEEN_HELD * queens - _TARGET * count
        if lead > 0:
            # Whoever is ahead wins by clearing their zone, or by letting the count run out.
            quiet = self._quiet_limit - (self.c >> 18)
            worth += _NEAR_END // (count + 1) + _CLOCK * quiet // self._quiet_limit - _FAR_FROM_END
        return worth

    def generate(self, moves: list[i64], start: i64, forcing_only: bool) -> i64:
        seat, banned = self.c & 1, self.c >> 8 & 1023
        pieces = self.a | self.b
        end = start
        for origin in range(16 * seat, 16 * seat + 16):
            if pieces >> origin & 1 == 0:
                continue
            piece = self._piece(origin)
            direction: i64 = 4 if piece == _DRONE else 0
            last: i64 = 3 if piece == _PAWN else 7
            while direction <= last:
                reach: i64 = 7 if piece == _QUEEN else piece
                square: i64 = _NEXT[8 * origin + direction]
                while square != _OFF_BOARD and reach > 0:
                    move = origin << 5 | square
                    if pieces >> square & 1 != 0:
                        if square >> 4 != seat:
                            self._insert_capture(moves, start, end, move)
                            end += 1
                        elif not forcing_only and self._may_merge(piece, square):
                            moves[end] = move
                            end += 1
                        break
                    if not forcing_only and move != banned:
                        moves[end] = move
                        end += 1
                    square = _NEXT[8 * square + direction]
                    reach -= 1
                direction += 1
        return end

    def _may_merge(self, piece: i64, square: i64) -> bool:
        made = piece + self._piece(square)
        if made > _QUEEN:
            return False
        held = self.b & (self.a if made == _QUEEN else ~self.a)
        return held >> (square & 16) & _ZONE == 0

    def _insert_capture(self, moves: list[i64], start: i64, end: i64, move: i64) -> None:
        """Keep the captures first, and the richest of them in front."""
        while end > start and self._gain(moves[end - 1]) < self._gain(move):
            moves[end] = moves[end - 1]
            end -= 1
        moves[end] = move

    def _gain(self, move: i64) -> i64:
        return 0 if move >> 4 & 1 == self.c & 1 else self._piece(move & 31)

    def make(self, move: i64) -> bool:
        origin, square = move >> 5, move & 31
        seat, lead, moves_left = self.c & 1, self.lead(), (self.c >> 18) - 1
        piece, target = self._piece(origin), self._piece(square)
        banned: i64 = 0
        if square >> 4 == seat:
            piece += target
        else:
            banned = square << 5 | origin
            if target != 0:
                lead += target
                moves_left = self._quiet_limit
        others = ~(1 << origin | 1 << square)
        self.a = self.a & others | (piece & 1) << square
        self.b = self.b & others | (piece >> 1) << square
        self.c = pack(1 - seat, -lead, banned, moves_left)
        return False
