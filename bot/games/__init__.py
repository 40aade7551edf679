"""How each game looks and is tapped. A plug-in's board is written against these names."""

from bot.games.board import Board, Input, Scene, SetUp
from bot.games.pad import BoardAction, Pad, Played

__all__ = ["Board", "BoardAction", "Input", "Pad", "Played", "Scene", "SetUp"]
