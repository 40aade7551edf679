"""Dots is the same when it is turned or reflected, or set in a larger grid of taken boxes."""

from rules.dots.grid import FREE, MARKS, NOBODY
from rules.dots.state import DotsState
from rules.symmetry import upright

_ONLY_FREE = str.maketrans(dict.fromkeys((*MARKS, NOBODY), " "))


def canonical(state: DotsState) -> tuple[str, ...]:
    """Only the lines and boxes that are left count, and not who has the others or how many play."""
    rows = state.position().split()[0].translate(_ONLY_FREE).split("/")
    # A row of lines has nothing for the dots between them.
    rows[1::2] = [" ".join(row) for row in rows[1::2]]
    used = [number for number, row in enumerate(rows) if FREE in row]
    if not used:
        return ()
    left = min(rows[number].index(FREE) for number in used)
    right = max(rows[number].rindex(FREE) for number in used)
    return upright([row[left : right + 1] for row in rows[used[0] : used[-1] + 1]])
