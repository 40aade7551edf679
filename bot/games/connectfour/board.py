"""Connect Four: a grid of emojis, and a button for each column."""

from bot.games import Board, Input, Pad, Scene
from bot.ui.words import _, lines
from rules import Game
from rules.connectfour.state import COLUMNS, HEIGHT, WIDTH, Cell, ConnectFourState

_DISCS, _MARKED, _EMPTY = ("🔴", "🟡"), ("🟥", "🟨"), "🟦"
_KEYS = "".join(f"{name}\ufe0f\N{COMBINING ENCLOSING KEYCAP}" for name in COLUMNS)
_IN_FIRST_ROW = 4
"""A row holds only five buttons."""


class ConnectFourBoard(Board[ConnectFourState]):
    def marks(self, game: Game) -> tuple[str, str]:
        return _DISCS

    def draw(self, view: ConnectFourState, scene: Scene) -> str:
        """The last disc is square, and so are four that have won."""
        marked = view.winning_cells() or [view.top(played.move) for played in scene.last_turn]

        def emoji(cell: Cell) -> str:
            seat = view.owner(cell)
            return _EMPTY if seat is None else (_MARKED if cell in marked else _DISCS)[seat]

        rows = ("".join(emoji((x, y)) for x in range(WIDTH)) for y in reversed(range(HEIGHT)))
        return lines(*rows, _KEYS)

    def choices(self, pad: Pad, view: ConnectFourState, scene: Scene) -> Input:
        buttons = [
            (pad.move if view.height(column) < HEIGHT else pad.inert)(name, name)
            for column, name in enumerate(COLUMNS)
        ]
        # Translators: follows “Ada to move:”.
        return Input(_("pick a column"), [buttons[:_IN_FIRST_ROW], buttons[_IN_FIRST_ROW:]])


BOARD = ConnectFourBoard()
