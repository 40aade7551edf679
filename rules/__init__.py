"""Board game rules and opponents, with no Discord, database or terminal in them."""

from rules.ai.levels import Level
from rules.classic import Mancala, Player, ShipGame, TicTacToe
from rules.definition import Game
from rules.game import IllegalMove, Outcome, Reason, State, Step, UnreadableMove
from rules.options import Option, choice_option, flag_option, number_option
from rules.phrases import InputError
from rules.record import Record, read_record
from rules.registry import GAMES, choose_move, new_game
from rules.tictactoe.ai import HumanLike

__all__ = [
    "GAMES",
    "Game",
    "HumanLike",
    "IllegalMove",
    "InputError",
    "Level",
    "Mancala",
    "Option",
    "Outcome",
    "Player",
    "Reason",
    "Record",
    "ShipGame",
    "State",
    "Step",
    "TicTacToe",
    "UnreadableMove",
    "choice_option",
    "choose_move",
    "flag_option",
    "new_game",
    "number_option",
    "read_record",
]
