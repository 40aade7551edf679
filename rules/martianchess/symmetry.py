"""Martian Chess is the same from any seat, and for two with left and right swapped."""

from rules.martianchess.board import WIDTH
from rules.martianchess.state import MartianChessState


def canonical(state: MartianChessState) -> str:
    """Only the pieces on the board count."""
    if state.players == 4:
        return _turned_to_the_mover(state)
    cells = state.cells[::-1] if state.to_move else state.cells
    mirrored = "".join(cells[at : at + WIDTH][::-1] for at in range(0, len(cells), WIDTH))
    return min(cells, mirrored)


def _turned_to_the_mover(state: MartianChessState) -> str:
    """A mirror image is another game, since play would go round it the other way."""
    rows = [[state.cells[square] for square in row] for row in state.layout.rows]
    for _ in range(state.to_move):
        rows = [list(column) for column in zip(*rows, strict=True)][::-1]
    return "".join(map("".join, rows))
