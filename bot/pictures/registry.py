"""Each game's picture, by the game's name."""

from typing import Any

from bot.pictures.battleship import BattleshipPicture
from bot.pictures.dots import DotsPicture
from bot.pictures.mancala import MancalaPicture
from bot.pictures.martianchess import MartianChessPicture
from bot.pictures.morris import MorrisPicture
from bot.pictures.picture import Picture
from bot.pictures.tictactoe import TicTacToePicture

PICTURES: dict[str, Picture[Any]] = {
    "tictactoe": TicTacToePicture(),
    "battleship": BattleshipPicture(),
    "mancala": MancalaPicture(),
    "martianchess": MartianChessPicture(),
    "morris": MorrisPicture(),
    "dots": DotsPicture(),
}
