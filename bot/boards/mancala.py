"""Mancala: a button for each of the mover's pits."""

from bot.boards.board import Board
from bot.boards.screen import Rows, Style, in_rows, monospaced
from bot.boards.tap import Action, button
from bot.store.match import Match
from rules.mancala.state import MancalaState


class MancalaBoard(Board[MancalaState]):
    def draw(self, view: MancalaState) -> str:
        return monospaced(view.text())

    def choices(self, match: Match, view: MancalaState, path: str) -> tuple[str, Rows]:
        buttons = [
            button(
                match,
                f"{pit} ({seeds})",
                Action.MOVE,
                str(pit),
                Style.BLUE if seeds else Style.GREY,
                disabled=not seeds,
            )
            for pit, seeds in enumerate(view.pits(view.to_move), 1)
        ]
        return f"pick a pit in the {('bottom', 'top')[view.to_move]} row", in_rows(buttons, 3)
