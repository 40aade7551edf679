"""Exact Connect Four, from the solver in fours.c, which says what a position's value is."""

from bisect import bisect_left

from harness.ai.native import compiled
from rules import State


def free_cells(state: State) -> int:
    return state.position().count(".")


def reaches(state: State, goal: int) -> bool:
    """Whether the position is worth this much to the side to move: 1 is any win, and 0 a draw."""
    if state.outcome:
        return goal <= (0 if state.outcome.winner is None else -1 - free_cells(state))
    return bool(compiled("fours").fours_reaches(state.position().encode(), goal))


def keeps(state: State, move: str, goal: int) -> bool:
    return not reaches(state.play(move), 1 - goal)


def perfect_moves(state: State) -> list[str]:
    """Those that win soonest, or else draw, or else hold out longest."""
    goals = range(-free_cells(state), free_cells(state) + 1)
    value = goals[bisect_left(goals, True, key=lambda goal: not reaches(state, goal)) - 1]
    return [move for move in state.legal_moves() if keeps(state, move, value)]
