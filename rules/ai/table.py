"""What a search remembers of positions that it has seen: eight bytes each, in a fixed space."""

from typing import Final

from mypy_extensions import i64

LOWER: Final = 1
UPPER: Final = 2
TO_THE_END: Final = 63
"""The depth of a score that rests on no estimate."""

_SCORE_BIAS: Final = 1 << 15


def key_of(a: i64, b: i64, c: i64) -> i64:
    """A hash of a position. `c` must be below 2**31."""
    return a % 2_147_483_647 * 1_000_000_007 + b % 2_147_483_629 * 754_974_721 + c * 469_762_049


def tag_of(move: i64) -> i64:
    """A move in one byte. Now and then two share a tag, which costs only time."""
    return move % 251 + 1


class Table:
    """A list would box each integer, and take milliseconds to free them."""

    def __init__(self, slots: int) -> None:
        self._slots: i64 = slots
        self._bytes = bytearray(8 * slots)
        self.tag: i64 = 0
        self.score: i64 = 0
        self.depth: i64 = 0
        self.bound: i64 = 0

    def find(self, key: i64) -> bool:
        """Whether the position is known. If so, its entry is now in the attributes."""
        data, at = self._bytes, 8 * (key % self._slots)
        if (
            data[at] != key & 255
            or data[at + 1] != key >> 8 & 255
            or data[at + 2] != key >> 16 & 255
            or data[at + 3] != key >> 24 & 255
        ):
            return False
        # Typed, or the sums would be of Python's own integers.
        low: i64 = data[at + 5]
        high: i64 = data[at + 6]
        last: i64 = data[at + 7]
        self.tag = data[at + 4]
        self.score = (low | high << 8) - _SCORE_BIAS
        self.depth = last >> 2
        self.bound = last & 3
        return self.tag != 0

    def put(self, key: i64, tag: i64, score: i64, depth: i64, bound: i64) -> None:
        data, at = self._bytes, 8 * (key % self._slots)
        data[at] = key & 255
        data[at + 1] = key >> 8 & 255
        data[at + 2] = key >> 16 & 255
        data[at + 3] = key >> 24 & 255
        data[at + 4] = tag
        data[at + 5] = score + _SCORE_BIAS & 255
        data[at + 6] = score + _SCORE_BIAS >> 8
        data[at + 7] = depth << 2 | bound
