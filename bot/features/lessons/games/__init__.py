"""Each game's lesson, by the game's name. The learner always has seat 0."""

from bot.features.lessons.games import (
    battleship,
    dots,
    hunt,
    mancala,
    martianchess,
    morris,
    tictactoe,
)

LESSONS = {
    each.LESSON.game: each.LESSON
    for each in (tictactoe, battleship, mancala, martianchess, morris, dots, hunt)
}
TABLE_LESSONS = {each.AT_A_TABLE.game: each.AT_A_TABLE for each in (martianchess, dots)}
"""What changes when a game for two is played by more."""
