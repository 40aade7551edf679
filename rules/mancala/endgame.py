"""Every move's exact result, once few seeds are left in play."""

from functools import lru_cache

from rules.ai.endgame import Endgame, Solved
from rules.mancala.solver import Solver
from rules.mancala.state import MancalaState

MOST_SEEDS = 16
"""Two more take about three times as long, which is too long for plain Python."""


def endgame(state: MancalaState) -> Endgame | None:
    mover, other = state.to_move, 1 - state.to_move
    mine, theirs = state.pits(mover), state.pits(other)
    if sum(mine + theirs) > MOST_SEEDS:
        return None
    lead = state.scores[mover] - state.scores[other]
    values = _values(bytes(mine), bytes(theirs), state.empty_capture)
    return {move: Solved(lead + value) for move, value in values.items()}


@lru_cache(maxsize=256)  # A review asks about each position several times.
def _values(mine: bytes, theirs: bytes, empty_capture: bool) -> dict[str, int]:
    solver = Solver(empty_capture)
    a, b = int.from_bytes(mine, "little"), int.from_bytes(theirs, "little")
    return {str(pit): solver.value_of(a, b, pit) for pit, seeds in enumerate(mine, 1) if seeds}
