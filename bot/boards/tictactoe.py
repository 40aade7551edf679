"""Tic-tac-toe: the buttons are laid out as the board is."""

from bot.boards.board import Board
from bot.boards.screen import Rows, Style, in_rows
from bot.boards.tap import Action, button
from bot.store.match import Match
from rules.tictactoe.state import FREE, TicTacToeState

_EMOJI = {"x": "❌", "o": "⭕", FREE: "⬜"}


class TicTacToeBoard(Board[TicTacToeState]):
    def marks(self, match: Match) -> tuple[str, str]:
        return _EMOJI["x"], _EMOJI["o"]

    def draw(self, view: TicTacToeState) -> str:
        cells = [_EMOJI[mark] for mark in view.cells]
        return "\n".join("".join(cells[start : start + 3]) for start in (0, 3, 6))

    def choices(self, match: Match, view: TicTacToeState, path: str) -> tuple[str, Rows]:
        buttons = [
            button(match, str(cell), Action.MOVE, str(cell), Style.BLUE)
            if mark == FREE
            else button(match, mark.upper(), Action.MOVE, str(cell), disabled=True)
            for cell, mark in enumerate(view.cells, 1)
        ]
        return "pick a cell", in_rows(buttons, 3)
