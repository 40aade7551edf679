"""Setting up Tic-tac-toe."""

from bot.games.editing import Editor, Tool, seat_tools, toggled
from rules.tictactoe import GAME
from rules.tictactoe.state import FREE, MARKS, TicTacToeState


class TicTacToeEditor(Editor[TicTacToeState]):
    def tools(self, state: TicTacToeState) -> list[Tool]:
        return seat_tools(GAME.sides)

    def spots(self, state: TicTacToeState) -> dict[str, str]:
        return {
            str(number): str(number) if mark == FREE else f"{number}, {mark.upper()}"
            for number, mark in enumerate(state.cells, 1)
        }

    def touched(self, state: TicTacToeState, spot: str, tool: int) -> TicTacToeState:
        """The side with fewer marks is to move."""
        cells = toggled(state.cells, int(spot) - 1, MARKS[tool], FREE)
        return TicTacToeState(cells, int(cells.count(MARKS[0]) > cells.count(MARKS[1])))

    def cleared(self, state: TicTacToeState) -> TicTacToeState:
        return TicTacToeState()


EDITOR = TicTacToeEditor()
