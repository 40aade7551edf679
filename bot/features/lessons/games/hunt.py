"""Naming a square, firing again, finishing another's ship, searching, and the end."""

from dataclasses import replace

from bot.features.lessons.games.battleship import BESIDE_B3, EVERY_OTHER_SQUARE, NOT_B2, NOT_B3
from bot.games.lesson import Lesson, Step
from rules.phrases import phrase


def _after(shots: str, ship: str = "B2R3") -> str:
    return f"{ship},D7C4,F1R5,H2R3,J8R2 {shots} players=3"


_STEPS = (
    Step(
        _after("-"),
        phrase("Everyone fires at one hidden fleet: fire at row B, column 3."),
        ("B3",),
        phrase("X marks a hit, and o a miss. A hit scores 1, and you fire again."),
        NOT_B3,
        on_page={"learnt": phrase("A hit bears your mark. It scores 1, and you fire again.")},
    ),
    replace(
        BESIDE_B3,
        position=_after("B3"),
        learnt=phrase("Try the four squares beside a hit. A miss ends your turn."),
        on_page={},
    ),
    Step(
        _after("A1,B3,B4,B5,D1"),
        phrase("Another player hit this ship twice and then missed: sink it yourself."),
        ("B2",),
        phrase("A sinking scores 2, whoever found the ship."),
        NOT_B2,
    ),
    replace(EVERY_OTHER_SQUARE, position=_after("A1,A3,A5,B2,B4,C1", "D2R3")),
    Step(
        _after("D7,E7,F7,G7,H2,I8,H3,H4,B2,B3,B4,C5,F1,F2,F3,F4,F5,J8,J7"),
        phrase("You have 6 points and the others 7 each: sink the last ship."),
        ("J9",),
        phrase("The last sinking ends the game, and the most points win: you have 8."),
        {"*": phrase("That does not touch the hit on J8, beside which one square is left.")},
    ),
)
LESSON = Lesson("hunt", _STEPS, number=7)
