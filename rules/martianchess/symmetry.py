"""Martian Chess is the same from either seat, and with left and right swapped."""

from rules.martianchess.board import WIDTH
from rules.martianchess.state import MartianChessState


def canonical(state: MartianChessState) -> str:
    """Only the pieces on the board count."""
    cells = state.cells[::-1] if state.to_move else state.cells
    mirrored = "".join(cells[at : at + WIDTH][::-1] for at in range(0, len(cells), WIDTH))
    return min(cells, mirrored)
