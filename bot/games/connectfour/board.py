"""Connect Four: a rack of emojis, and a button for each column."""

from functools import partial

from bot.games import Board, Input, Pad, Scene
from bot.games.board import TILE, Tiles
from bot.games.connectfour.scene import draw_cell, draw_number
from bot.ui.words import _, lines
from rules import Game
from rules.connectfour.state import COLUMNS, HEIGHT, MARKS, WIDTH, Cell, ConnectFourState

_SIDES = "❌", "🌕"
_KEYS = {name: f"{name}\ufe0f\N{COMBINING ENCLOSING KEYCAP}" for name in COLUMNS}
_PLAIN = {"free": "🟦", **_KEYS} | {
    mark + ring: side for mark, side in zip(MARKS, _SIDES, strict=True) for ring in ("", "L")
}
"""What stands for each tile until they have been uploaded."""
_IN_FIRST_ROW = 4
"""A row holds only five buttons."""


class ConnectFourBoard(Board[ConnectFourState]):
    is_roomy = True  # Its emojis' codes would nearly fill a classic message.

    def marks(self, game: Game) -> tuple[str, str]:
        return _SIDES

    def tiles(self) -> Tiles:
        discs = {
            mark + "L" * is_ringed: partial(draw_cell, TILE, seat, is_ringed)
            for seat, mark in enumerate(MARKS)
            for is_ringed in (False, True)
        }
        numbers = {name: partial(draw_number, TILE, name) for name in COLUMNS}
        return {"free": partial(draw_cell, TILE, None, False), **discs, **numbers}

    def draw(self, view: ConnectFourState, scene: Scene) -> str:
        ringed = view.winning_cells() or [view.top(played.move) for played in scene.last_turn]

        def tile(cell: Cell) -> str:
            seat = view.owner(cell)
            return "free" if seat is None else MARKS[seat] + "L" * (cell in ringed)

        rows = ([tile((x, y)) for x in range(WIDTH)] for y in reversed(range(HEIGHT)))
        emojis = scene.emojis or _PLAIN
        return lines(*("".join(emojis[name] for name in row) for row in (*rows, COLUMNS)))

    def choices(self, pad: Pad, view: ConnectFourState, scene: Scene) -> Input:
        buttons = [
            (pad.move if view.height(column) < HEIGHT else pad.inert)(name, name)
            for column, name in enumerate(COLUMNS)
        ]
        # Translators: follows “Ada to move:”.
        return Input(_("pick a column"), [buttons[:_IN_FIRST_ROW], buttons[_IN_FIRST_ROW:]])


BOARD = ConnectFourBoard()
