"""Each game's board. Ours come through the same entry points as a plug-in's."""

from typing import Any

from bot.games.board import Board
from rules.plugins import Plugins, Unfit
from rules.registry import OUR_GAMES


def _admitted(_name: str, found: object) -> Board[Any]:
    if not isinstance(found, Board):
        raise Unfit("it is not an instance of bot.games.Board")
    return found


BOARDS: Plugins[Board[Any]] = Plugins(
    "gamenight.boards",
    _admitted,
    {name: f"bot.games.{name}.board:BOARD" for name in OUR_GAMES},
)
_PLAIN = Board[Any]()


def board_of(game: str) -> Board[Any]:
    return BOARDS.get(game, _PLAIN)
