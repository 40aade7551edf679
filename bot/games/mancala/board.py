"""Mancala: a button for each of the mover's pits."""

from bot.games.board import Board, Pad
from bot.ui.screen import Rows, Style, in_rows
from bot.ui.words import _
from rules.mancala.state import MancalaState


class MancalaBoard(Board[MancalaState]):
    def choices(self, pad: Pad, view: MancalaState, path: str) -> tuple[str, Rows]:
        buttons = [
            pad.move(f"{pit} ({seeds})", str(pit), Style.BLUE if seeds else Style.GREY, not seeds)
            for pit, seeds in enumerate(view.pits(view.to_move), 1)
        ]
        ask = _("pick a pit in the top row") if view.to_move else _("pick a pit in the bottom row")
        return ask, in_rows(buttons, 3)


BOARD = MancalaBoard()
