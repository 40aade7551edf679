"""How each game looks and is tapped. A plug-in's board is written against these names."""

from bot.games.board import Board, Input, Scene
from bot.games.pad import Pad, Played

__all__ = ["Board", "Input", "Pad", "Played", "Scene"]
