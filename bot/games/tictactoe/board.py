"""Tic-tac-toe: the buttons are laid out as the board is."""

from bot.games import Board, Input, Pad, Scene
from bot.ui.screen import in_rows
from bot.ui.words import _
from rules import Game
from rules.tictactoe.state import FREE, TicTacToeState

_EMOJI = {"x": "❌", "o": "⭕", FREE: "⬜"}


class TicTacToeBoard(Board[TicTacToeState]):
    has_subcommands = True

    def marks(self, game: Game) -> tuple[str, str]:
        return _EMOJI["x"], _EMOJI["o"]

    def draw(self, view: TicTacToeState, scene: Scene) -> str:
        cells = [_EMOJI[mark] for mark in view.cells]
        return "\n".join("".join(cells[start : start + 3]) for start in (0, 3, 6))

    def choices(self, pad: Pad, view: TicTacToeState, scene: Scene) -> Input:
        buttons = [
            pad.move(str(cell), str(cell)) if mark == FREE else pad.inert(mark.upper(), str(cell))
            for cell, mark in enumerate(view.cells, 1)
        ]
        return Input(_("pick a cell"), in_rows(buttons, 3))


BOARD = TicTacToeBoard()
