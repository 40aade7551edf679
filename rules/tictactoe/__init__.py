"""Tic-tac-toe."""

from rules.definition import Game
from rules.options import number_option
from rules.tictactoe import ai
from rules.tictactoe.state import TicTacToeState

__all__ = ["GAME", "TicTacToeState"]

GAME = Game(
    name="tictactoe",
    title="Tic-tac-toe",
    aliases={"Noughts and Crosses": {}},
    sides=("X", "O"),
    glyphs=("X", "O"),
    rules=(
        "Take turns to mark a free cell. Three of your marks in a row, column or diagonal win. "
        "A full board without that is a draw."
    ),
    example="Cells are 1 to 9 from the top left, so `5` takes the centre.",
    position_format="The rows, then the side to move: `x.o/.x./... o`",
    options=(number_option("first", 0, 0, 1),),
    start=lambda options, _rng: TicTacToeState(to_move=options["first"]),
    read_position=lambda words, _options: TicTacToeState.from_position(words),
    is_easily_drawn=True,
    choose=ai.choose,
    judge=ai.judge,
)
