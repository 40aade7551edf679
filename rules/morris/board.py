"""The points, lines and mills of the Morris boards.

A point is a number, 0 (a7) to 23 (g1) in reading order. A set of points has a bit for each.
"""

from itertools import pairwise

Points = int

_RANKS = (
    "a7 d7 g7",
    "b6 d6 f6",
    "c5 d5 e5",
    "a4 b4 c4 e4 f4 g4",
    "c3 d3 e3",
    "b2 d2 f2",
    "a1 d1 g1",
)
NAMES = [name for rank in _RANKS for name in rank.split()]
ROW_WIDTHS = [len(rank.split()) for rank in _RANKS]
POINTS = range(len(NAMES))
ALL: Points = (1 << len(NAMES)) - 1
PIECES = {"uu": 11, "nine": 9}


def _threes(points: list[int]) -> list[tuple[int, ...]]:
    return [tuple(points[start : start + 3]) for start in range(0, len(points), 3)]


MILL_LINES = _threes(list(POINTS)) + _threes(sorted(POINTS, key=NAMES.__getitem__))
MILLS: list[Points] = [sum(1 << point for point in line) for line in MILL_LINES]
MILLS_AT = [[mill for mill in MILLS if mill >> point & 1] for point in POINTS]

_STRAIGHT = [pair for line in MILL_LINES for pair in pairwise(line)]
_DIAGONALS = [
    (NAMES.index(outer), NAMES.index(inner))
    for outer, inner in (("a7", "b6"), ("g7", "f6"), ("a1", "b2"), ("g1", "f2"))
]
LINKS = {"uu": _STRAIGHT + _DIAGONALS, "nine": _STRAIGHT}
NEIGHBOURS: dict[str, list[Points]] = {
    variant: [sum(1 << (a + b - point) for a, b in links if point in (a, b)) for point in POINTS]
    for variant, links in LINKS.items()
}


def each(points: Points) -> list[int]:
    return [point for point in POINTS if points >> point & 1]


def in_mills(pieces: Points) -> Points:
    found = 0
    for mill in MILLS:
        if pieces & mill == mill:
            found |= mill
    return found
