"""Each game's board, by the game's name."""

from typing import Any

from bot.boards.battleship import BattleshipBoard
from bot.boards.board import Board
from bot.boards.dots import DotsBoard
from bot.boards.mancala import MancalaBoard
from bot.boards.martianchess import MartianChessBoard
from bot.boards.morris import MorrisBoard
from bot.boards.tictactoe import TicTacToeBoard

BOARDS: dict[str, Board[Any]] = {
    "tictactoe": TicTacToeBoard(),
    "battleship": BattleshipBoard(),
    "mancala": MancalaBoard(),
    "martianchess": MartianChessBoard(),
    "morris": MorrisBoard(),
    "dots": DotsBoard(),
}
