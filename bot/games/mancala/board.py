"""Mancala: a button for each of the mover's pits, in the order in which they are drawn."""

from bot.games import Board, Input, Pad, Scene
from bot.ui.screen import in_rows
from bot.ui.words import _
from rules.mancala.state import MancalaState


class MancalaBoard(Board[MancalaState]):
    def choices(self, pad: Pad, view: MancalaState, scene: Scene) -> Input:
        buttons = [
            (pad.move if seeds else pad.inert)(f"{pit} ({seeds})", str(pit))
            for pit, seeds in enumerate(view.pits(scene.seat or 0), 1)
        ]
        if scene.seat:  # The top row is drawn from pit 6 to pit 1.
            buttons.reverse()
        ask = _("pick a pit in the top row") if scene.seat else _("pick a pit in the bottom row")
        return Input(ask, in_rows(buttons, 3))


BOARD = MancalaBoard()
