"""Connect Four. It uses only what any plug-in may, so it also serves as a full example."""

from rules import Game
from rules.connectfour import ai
from rules.connectfour.state import ConnectFourState
from rules.phrases import phrase

__all__ = ["GAME", "ConnectFourState"]

GAME = Game(
    name="connectfour",
    title=phrase("Connect Four"),
    aliases={"Connect 4": {}, "Four in a Row": {}},
    summary=phrase("Drop discs, and get four in a row."),
    state_type=ConnectFourState,
    glyphs=("X", "O"),
    # Translators: the help shows it above a board. At most 1200 characters.
    rules=phrase(
        "Take turns to drop a disc into a column. It falls to the lowest free place.\n"
        "- Four of your discs in a row, a column or a diagonal win.\n"
        "- A full board without that is a draw."
    ),
    example=phrase("Columns are 1 to 7, so `4` drops a disc in the middle."),
    position_format=phrase(
        "The rows from the top: `......./......./......./......./......./...xo..`"
    ),
    start=lambda _options, _rng: ConnectFourState(),
    read_position=lambda words, _options: ConnectFourState.from_position(words),
    choose=ai.choose,
    judge=ai.judge,
    weigh=ai.weigh,
    rank=ai.rank,
    can_stall=False,
    canonical=lambda state: min(tuple(state.rows()), tuple(row[::-1] for row in state.rows())),
)
