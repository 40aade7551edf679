"""Tic-tac-toe."""

from rules.definition import Game
from rules.options import number_option
from rules.phrases import phrase
from rules.tictactoe import ai
from rules.tictactoe.explanation import RULES
from rules.tictactoe.state import TicTacToeState
from rules.tictactoe.symmetry import canonical

__all__ = ["GAME", "TicTacToeState"]

GAME = Game(
    name="tictactoe",
    title=phrase("Tic-tac-toe"),
    aliases={"Noughts and Crosses": {}},
    summary=phrase("Get three in a row."),
    state_type=TicTacToeState,
    sides=("X", "O"),
    glyphs=("X", "O"),
    rules=RULES,
    example=phrase("Cells are 1 to 9 from the top left, so `5` takes the centre."),
    position_format=phrase("The rows, then the side to move: `x.o/.x./... o`"),
    options=(number_option("first", 0, 0, 1, offered=False),),
    start=lambda options, _rng: TicTacToeState(to_move=options["first"]),
    read_position=lambda words, _options: TicTacToeState.from_position(words),
    is_easily_drawn=True,
    choose=ai.choose,
    judge=ai.judge,
    weigh=ai.weigh,
    rank=ai.rank,
    can_stall=False,
    canonical=canonical,
)
