"""Exact Mancala endgames, from the solver in kalah.c."""

from harness.ai.native import compiled
from rules.mancala import MancalaState

MOST_SEEDS = 31


def in_play(state: MancalaState) -> int:
    return sum(state.pits(0) + state.pits(1))


def margin(state: MancalaState, seat: int) -> int:
    """By how many seeds this seat ends ahead, if both sides play perfectly."""
    if in_play(state) > MOST_SEEDS:
        raise ValueError(f"the solver takes at most {MOST_SEEDS} seeds in play")
    mover, other = state.to_move, 1 - state.to_move
    pits = bytes(state.pits(mover) + state.pits(other))
    gain: int = compiled("kalah").kalah_value(pits, state.empty_capture)
    lead = state.scores[mover] - state.scores[other] + gain
    return lead if seat == mover else -lead
