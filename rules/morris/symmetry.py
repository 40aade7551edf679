"""Morris is the same when it is turned or reflected, or the colours or the rings are swapped."""

from rules.morris.board import NAMES
from rules.morris.state import MorrisState

_RINGS = ("a7 d7 g7 g4 g1 d1 a1 a4", "b6 d6 f6 f4 f2 d2 b2 b4", "c5 d5 e5 e4 e3 d3 c3 c4")
"""From the outside in, each clockwise from a corner."""
_POINTS = [[NAMES.index(name) for name in ring.split()] for ring in _RINGS]
READINGS = [
    [ring[(corner + way * step) % len(ring)] for ring in rings for step in range(len(ring))]
    for rings in (_POINTS, _POINTS[::-1])
    for corner in (0, 2, 4, 6)
    for way in (1, -1)
]
"""The 16 orders in which the points can be read, with the mills in the same places."""


def canonical(state: MorrisState) -> str:
    """Only the pieces on the board count."""
    own, other = state.pieces[state.to_move], state.pieces[1 - state.to_move]
    cells = ["+" if own >> n & 1 else "-" if other >> n & 1 else "." for n in range(len(NAMES))]
    return min("".join([cells[point] for point in reading]) for reading in READINGS)
