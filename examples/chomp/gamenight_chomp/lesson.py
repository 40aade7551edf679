"""What `/learn` asks. A step is a position, a task, the right moves, and why others are wrong."""

from bot.games.lesson import Lesson, Step
from rules.phrases import phrase

LESSON = Lesson(
    "chomp",
    (
        Step(
            position="4 0 0 0 0",
            task=phrase("A bite takes all to its right: leave only a1."),
            right=("b1",),
            learnt=phrase("Whoever is left the bad square loses."),
            wrong={"*": phrase("Then the other side bites at b1, and leaves a1 to you.")},
        ),
    ),
)
