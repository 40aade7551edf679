"""Mutable, printing shells over the rules, for programs written against these names."""

from rules.classic.mancala import Mancala
from rules.classic.player import Player
from rules.classic.shipgame import ShipGame
from rules.classic.tictactoe import TicTacToe

__all__ = ["Mancala", "Player", "ShipGame", "TicTacToe"]
