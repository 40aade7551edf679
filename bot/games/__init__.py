"""How each game looks and is tapped. A plug-in's board is written against these names."""

from bot.games.board import Board, Pad, Played

__all__ = ["Board", "Pad", "Played"]
