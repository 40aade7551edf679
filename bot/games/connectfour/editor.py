"""Setting up Connect Four: discs are dropped into a column, and taken from its top."""

from bot.games.editing import Editor, Tool, seat_tools
from bot.ui.words import _
from rules.connectfour.state import COLUMNS, HEIGHT, ConnectFourState

_TAKE_AWAY = 2


class ConnectFourEditor(Editor[ConnectFourState]):
    chooses_mover = False

    def tools(self, state: ConnectFourState) -> list[Tool]:
        # Translators: a tool for setting up a position: it takes a piece off the board.
        return [*seat_tools("XO"), Tool(_("Take away"))]

    def spots(self, state: ConnectFourState) -> dict[str, str]:
        return {name: name for name in COLUMNS}

    def touched(self, state: ConnectFourState, spot: str, tool: int) -> ConnectFourState:
        column, top = state.top(spot)
        discs, floor = list(state.discs), 1 << (HEIGHT + 1) * column
        if tool == _TAKE_AWAY and top >= 0:
            discs = [own & ~(floor << top) for own in discs]
        elif tool != _TAKE_AWAY and top + 1 < HEIGHT:
            discs[tool] |= floor << top + 1
        x, o = discs
        return ConnectFourState((x, o), int(x.bit_count() > o.bit_count()))

    def cleared(self, state: ConnectFourState) -> ConnectFourState:
        return ConnectFourState()


EDITOR = ConnectFourEditor()
