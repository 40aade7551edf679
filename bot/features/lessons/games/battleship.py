"""Naming a square, following a hit, reaching the whole grid, and hunting on every other square."""

from bot.games.lesson import Lesson, Step
from rules.phrases import phrase


def _having_fired(shots: str, fleet: str = "B2R3,C4C2,H7R4") -> str:
    return f"A1R2/{fleet} {shots}/J10 0"


_TOO_FAR = phrase("That square does not touch the hit, and a ship has no gaps.")
# The hunt's lesson has these four too.
NOT_B3 = {
    "B*": phrase("That is row B, but another column. Their numbers run along the top."),
    "*": phrase("That is another row. Their letters run down the left side."),
}
NOT_B2 = {
    "B*": phrase("That is the right row, but it does not touch the hits."),
    "*": phrase("That is off row B, along which the two hits lie."),
}
BESIDE_B3 = Step(
    _having_fired("E1,B3"),
    phrase("A ship lies along a row or a column: fire where this one may go on."),
    ("A3", "C3", "B2", "B4"),
    phrase("Try the four squares beside a hit. Their buttons are red."),
    {"[AC][24]": phrase("That is diagonal to the hit, and no ship lies so."), "*": _TOO_FAR},
    on_page={"learnt": phrase("Try the four squares beside a hit.")},
)
EVERY_OTHER_SQUARE = Step(
    _having_fired("A1,A3,A5,B2,B4,C1", "D2R3,H7R4"),
    phrase("Hunt on every other square, like one colour of a chessboard: go on with this pattern."),
    ("[ACEGI][13579]", "[BDFHJ][2468]", "[BDFHJ]10"),
    phrase("Every ship covers both colours, so half of the squares find them all."),
    {"*": phrase("That is the other colour. Go diagonally from a miss, or two squares on.")},
)
_STEPS = (
    Step(
        _having_fired("E1"),
        phrase("Their ships are hidden in this grid: fire at row B, column 3."),
        ("B3",),
        phrase("X marks a hit, and o a miss. Either way, it is then their turn."),
        NOT_B3,
        on_page={"learnt": phrase("That is a hit. Hit or miss, it is then their turn.")},
    ),
    BESIDE_B3,
    Step(
        _having_fired("E1,B3,B4,B5"),
        phrase("Two hits side by side show which way a ship lies: sink it."),
        ("B2",),
        phrase("# marks a sunk ship, and you are told its length."),
        NOT_B2,
        on_page={"learnt": phrase("A sunk ship turns dark, and shows its length.")},
    ),
    Step(
        _having_fired("E1,B3,C3,B2,C4,B4"),
        phrase("Ships may touch, so the X on C4 is a second ship: fire beside it."),
        ("C5", "D4"),
        phrase("An X that is left after a sinking always belongs to another ship."),
        {"[BD][35]": phrase("That is diagonal to the hit, and no ship lies so."), "*": _TOO_FAR},
        on_page={
            "task": phrase("Ships may touch, so the hit on C4 is a second ship: fire beside it."),
            "learnt": phrase("A hit that is left after a sinking always belongs to another ship."),
        },
    ),
    EVERY_OTHER_SQUARE,
    Step(
        _having_fired("B2,B3,B4,G8,H7,I8,H8", "B2R3,H8R2"),
        phrase("The buttons cover the part in [ ]: use the menu to sink the ship at H8."),
        ("H9",),
        phrase("The whole fleet is sunk, so you win. In a game, **My fleet** shows your own."),
        {"*": phrase("That does not touch the hit on H8, beside which one square is left.")},
        on_page={
            "task": phrase("The last ship is hit on H8: sink it."),
            "learnt": phrase("The whole fleet is sunk, so you win."),
        },
    ),
)
LESSON = Lesson("battleship", _STEPS, number=2)
