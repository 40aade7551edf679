"""Each game's lesson, by the game's name. The learner always has seat 0."""

from bot.features.lessons.games import battleship, dots, mancala, martianchess, morris, tictactoe

LESSONS = {
    each.LESSON.game: each.LESSON
    for each in (tictactoe, battleship, mancala, martianchess, morris, dots)
}
