"""The open lines of a position, sorted into the chains and loops that they cross."""

from typing import NamedTuple

from rules.dots.grid import FREE
from rules.dots.state import DotsState


class Strand(NamedTuple):
    lines: list[int]
    """In order. A line that has no link beside it is a chain by itself."""
    ends: tuple[int, int] | None
    """The box before its first line, and the box after its last. A loop has none."""


def open_sides(state: DotsState) -> list[list[int]]:
    """For each box."""
    return [[line for line in sides if state.lines[line] == FREE] for sides in state.grid.sides]


def strands_of(state: DotsState) -> list[Strand]:
    """A chain starts from its end with the lower number."""
    beside, sides = state.grid.boxes_beside, open_sides(state)
    strands: list[Strand] = []
    seen: set[int] = set()
    # Whatever no end leads to is a loop.
    for start in sorted(range(len(sides)), key=lambda box: len(sides[box]) == 2):
        for first in sides[start]:
            if first in seen:
                continue
            lines, box = [first], sum(beside[first]) - start
            while len(sides[box]) == 2 and box != start:
                lines.append(sum(sides[box]) - lines[-1])
                box = sum(beside[lines[-1]]) - box
            seen.update(lines)
            strands.append(Strand(lines, None if len(sides[start]) == 2 else (start, box)))
    return strands
