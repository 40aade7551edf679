"""Board game rules and opponents, with no Discord, database or terminal in them."""

from rules.ai.levels import Level
from rules.classic import Mancala, Player, ShipGame, TicTacToe
from rules.game import IllegalMove, Outcome, Reason, State, UnreadableMove
from rules.record import Record, read_record
from rules.registry import GAMES, choose_move, new_game
from rules.tictactoe.ai import HumanLike

__all__ = [
    "GAMES",
    "HumanLike",
    "IllegalMove",
    "Level",
    "Mancala",
    "Outcome",
    "Player",
    "Reason",
    "Record",
    "ShipGame",
    "State",
    "TicTacToe",
    "UnreadableMove",
    "choose_move",
    "new_game",
    "read_record",
]
