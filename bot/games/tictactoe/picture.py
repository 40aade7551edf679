"""The picture of Tic-tac-toe: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.tictactoe.scene import TicTacToeScene
from bot.pictures.picture import listed
from bot.ui.words import _, say
from rules.tictactoe import GAME
from rules.tictactoe.state import FREE, TicTacToeState


class TicTacToePicture(TicTacToeScene):
    def sentences(self, view: TicTacToeState) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        cells = [
            # Translators: for a screen reader: that cell is empty.
            _("{cell} free", cell=number) if mark == FREE else mark.upper()
            for number, mark in enumerate(view.cells, 1)
        ]
        yield _("Top row: {cells}.", cells=listed(cells[:3]))
        yield _("Middle row: {cells}.", cells=listed(cells[3:6]))
        yield _("Bottom row: {cells}.", cells=listed(cells[6:]))


PICTURE = TicTacToePicture()
