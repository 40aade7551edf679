"""Dots puzzles: the last lines of a board that is small enough for a phone."""

from collections.abc import Hashable
from itertools import product

from rules.ai.budget import UNLIMITED
from rules.dots.grid import FREE
from rules.dots.runs import taking_all
from rules.dots.state import DotsState
from rules.game import Seat
from rules.puzzles.games.genre import Band, Genre
from rules.puzzles.oracle import Oracle
from rules.puzzles.prover import box_margins


def _open_lines(state: DotsState) -> list[int]:
    return [line for line, mark in enumerate(state.lines) if mark == FREE]


class _EveryEnding(Oracle):
    """Works out each set of the lines that are open, so every further line doubles its work."""

    def __init__(self, state: DotsState) -> None:
        grid = state.grid
        self._bits = {line: 1 << index for index, line in enumerate(_open_lines(state))}
        sides = [sum(self._bits.get(line, 0) for line in lines) for lines in grid.sides]
        pairs = [grid.boxes_beside[line] for line in self._bits]
        self._margins = box_margins(
            [sides[box] for box, _other in pairs], [sides[box] for _other, box in pairs]
        )

    def wins(self, state: DotsState, seat: Seat, plies: int) -> bool:
        return state.lines.count(FREE) <= plies and self.lead(state, seat) > 0

    def lead(self, state: DotsState, seat: Seat) -> int:
        to_come = self._margins[sum(self._bits[line] for line in _open_lines(state))]
        so_far = state.scores[seat] - state.scores[1 - seat]
        return so_far + (to_come if state.to_move == seat else -to_come)


def _band(depths: range, has_offer: bool) -> Band:
    """With a box on offer the answer is mostly to decline it, which soon grows stale."""

    def admits(state: DotsState) -> bool:
        return state.lines.count(FREE) in depths and bool(taking_all(state)[0]) == has_offer

    return Band(depths, admits)


class DotsPuzzles(Genre[DotsState]):
    is_race = False
    bands = (
        *[_band(range(5, 12), has_offer=True)] * 2,
        *[_band(range(12, 16), has_offer=True)] * 2,
        *[_band(range(5, 18), has_offer=False)] * 3,
    )
    boards = tuple({"width": w, "height": h} for w, h in ((5, 3), (4, 4), (5, 3), (4, 4), (4, 3)))
    most_moves = 11  # One tap takes a whole chain.

    def oracle(self, state: DotsState, most_nodes: int = UNLIMITED) -> Oracle:
        return _EveryEnding(state)

    def shape(self, state: DotsState) -> Hashable:
        """The middles of the open lines, pushed into a corner, however the board is turned."""
        middles = [
            (
                2 * (line // 2 % state.width) + 1 - line % 2,
                2 * (line // 2 // state.width) + line % 2,
            )
            for line in _open_lines(state)
        ]
        images = []
        for across, down, order in product((1, -1), repeat=3):
            turned = [(across * x, down * y)[::order] for x, y in middles]
            left, top = (min(axis) // 2 * 2 for axis in zip(*turned, strict=True))
            images.append(tuple(sorted((x - left, y - top) for x, y in turned)))
        return min(images)
