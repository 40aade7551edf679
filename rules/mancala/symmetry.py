"""Mancala is the same from either seat. The stores change the score, but not the best move."""

from rules.mancala.state import MancalaState


def canonical(state: MancalaState) -> tuple[int, ...]:
    return state.pits(state.to_move) + state.pits(1 - state.to_move)
