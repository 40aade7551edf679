"""Sets of Morris points for the search.

The board is three rings of eight points, a byte each from the outside in, each running clockwise
from a corner. A side is its pieces and, above them, its count in hand.
"""

from typing import Final

from mypy_extensions import i64

POINTS: Final = 24
BOARD: Final = 0xFFFFFF
CORNERS: Final = 0x555555
MIDDLES: Final = 0xAAAAAA

_COUNTS: Final = bytes([number.bit_count() for number in range(4096)])


def count(points: i64) -> i64:
    low: i64 = _COUNTS[points & 4095]
    high: i64 = _COUNTS[points >> 12 & 4095]
    return low + high


def onward(points: i64) -> i64:
    return points << 1 & 0xFEFEFE | points >> 7 & 0x010101


def back(points: i64) -> i64:
    return points >> 1 & 0x7F7F7F | points << 7 & 0x808080


def beside(points: i64, spokes: i64) -> i64:
    """`spokes` are the points that are linked to the next ring in."""
    along = points << 1 & 0xFEFEFE | points >> 7 & 0x010101
    against = points >> 1 & 0x7F7F7F | points << 7 & 0x808080
    return along | against | (points & spokes) << 8 | points >> 8 & spokes


def closers(pieces: i64) -> i64:
    """The points that lie on a line with two of these pieces."""
    ahead, behind = onward(pieces), back(pieces)
    across = (pieces << 8 | pieces >> 16) & (pieces >> 8 | pieces << 16)
    corners = ahead & onward(ahead) | behind & back(behind)
    return (ahead & behind | across) & MIDDLES | corners & CORNERS
