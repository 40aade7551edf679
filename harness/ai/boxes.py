"""Exact Dots endgames, from the solver in boxes.c."""

import ctypes

from harness.ai.native import compiled
from rules.dots import DotsState
from rules.dots.grid import FREE

MOST_LINES = 26


def has_safe_line(state: DotsState) -> bool:
    grid = state.grid
    return any(
        all(grid.open_sides(state.lines, box) > 2 for box in boxes)
        for line, boxes in grid.boxes_beside.items()
        if state.lines[line] == FREE
    )


class EveryEnding:
    """All that can follow from one position. Each open line doubles the time and the memory."""

    def __init__(self, start: DotsState) -> None:
        grid, lines = start.grid, [line for line, mark in enumerate(start.lines) if mark == FREE]
        if len(lines) > MOST_LINES:
            raise ValueError(f"the solver takes at most {MOST_LINES} open lines")
        self._bits = {line: 1 << number for number, line in enumerate(lines)}
        sides = [sum(self._bits.get(line, 0) for line in around) for around in grid.sides]
        one, other = (
            (ctypes.c_uint32 * len(lines))(*(sides[grid.boxes_beside[line][n]] for line in lines))
            for n in (0, 1)
        )
        self._values = (ctypes.c_int8 * 2 ** len(lines))()
        compiled("boxes").boxes_values(len(lines), one, other, self._values)

    def margin(self, state: DotsState, seat: int) -> int:
        """By how many boxes this seat ends ahead, if both sides play perfectly."""
        still_open = sum(bit for line, bit in self._bits.items() if state.lines[line] == FREE)
        gain: int = self._values[still_open]
        lead = state.scores[seat] - state.scores[1 - seat]
        return lead + (gain if seat == state.to_move else -gain)
