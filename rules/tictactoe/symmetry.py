"""Tic-tac-toe is the same when it is turned or reflected, or the marks are swapped."""

from rules.symmetry import upright
from rules.tictactoe.state import MARKS, TicTacToeState


def canonical(state: TicTacToeState) -> tuple[str, ...]:
    cells = state.cells.replace(MARKS[state.to_move], "+").replace(MARKS[1 - state.to_move], "-")
    return upright([cells[:3], cells[3:6], cells[6:]])
