"""Rows, blocks, the draw, and two threats at once."""

from bot.games.lesson import Lesson, Step
from rules.phrases import phrase

_STEPS = (
    Step(
        "xx./oo./... x",
        phrase("You are ❌, and mark one free cell each turn: get three in a row."),
        ("3",),
        phrase("Three in a row win the game."),
        {
            "6": phrase("That stops ⭕, but you can win at once in the top row."),
            "*": phrase("That finishes no row, and ⭕ then wins in the middle one."),
        },
    ),
    Step(
        "xo./.xo/... x",
        phrase("Columns and diagonals count too: win this one."),
        ("9",),
        phrase("The centre lies on four lines, more than any other cell."),
        {"*": phrase("That makes no three. Follow your two marks down their diagonal.")},
    ),
    Step(
        "x../oo./..x x",
        phrase("⭕ needs only one more mark to win: block it."),
        ("6",),
        phrase("When you cannot win at once, look for their two in a line."),
        {"*": phrase("That leaves the middle row open, and ⭕ wins there.")},
    ),
    Step(
        "xox/xoo/o.. x",
        phrase("A full board with no three in a row is a draw: save this game."),
        ("8",),
        phrase("The last cell gives ⭕ no line, so it will be a draw."),
        {"9": phrase("That leaves the middle column open, and ⭕ wins there.")},
    ),
    Step(
        "xo./.x./..o x",
        phrase("⭕ can block only one line at a time: threaten two at once."),
        ("4", "7"),
        phrase("Whichever line ⭕ blocks, you win on the other."),
        {
            "[36]": phrase("That threatens only one line, and ⭕ blocks it."),
            "8": phrase("That threatens nothing, since ⭕ stands on both of its lines."),
        },
    ),
)
LESSON = Lesson("tictactoe", _STEPS, number=1)
