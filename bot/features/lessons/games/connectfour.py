"""Lines, blocks, the place under a threat, and two threats at once."""

from bot.games.lesson import Lesson, Step
from rules.phrases import phrase

_STEPS = (
    Step(
        "......./......./......./...x.../...xo../..oxo..",
        phrase("You are ❌, and drop one disc each turn: get four in a line."),
        ("4",),
        phrase("A disc falls to the lowest free place, and four in a line win."),
        {"*": phrase("That makes no four. Three of your discs stand in one column.")},
    ),
    Step(
        "......./......./......./...xo../..xox../.xoxo.o",
        phrase("Rows and diagonals count too: win this one."),
        ("5",),
        phrase("A diagonal needs other discs under it, and anyone's will do."),
        {"*": phrase("That makes no four. Follow your discs up from column 2.")},
    ),
    Step(
        "......./......./......./......./..xx.../.xooo..",
        phrase("🌕 needs only one more disc to win: block it."),
        ("6",),
        phrase("When you cannot win at once, look for their three in a line."),
        {"*": phrase("That leaves the bottom row open, and 🌕 wins there.")},
    ),
    Step(
        "......./......./......./...x.../..ooo../x.xox..",
        phrase("🌕 cannot reach the ends of its three yet: keep it that way."),
        ("[13457]",),
        phrase("Before you drop a disc, look at the place above it."),
        {"[26]": phrase("Then 🌕 drops a disc on top of yours, and has four in a row.")},
    ),
    Step(
        "......./......./......./......./..oo.../..xx...",
        phrase("🌕 can block only one column at a time: threaten two at once."),
        ("2", "5"),
        phrase("Whichever end 🌕 blocks, you win at the other."),
        {
            "[16]": phrase("That threatens only one column, and 🌕 blocks it."),
            "*": phrase("That threatens nothing. Make three in a row with both ends free."),
        },
    ),
    Step(
        "......./......./......./......./..x..../..oo..x",
        phrase("Now 🌕 is about to do the same to you: stop it in time."),
        ("2", "5"),
        phrase("With one end closed, a single block will stop that row."),
        {"*": phrase("Then 🌕 makes three in the bottom row, with both ends free.")},
    ),
)
LESSON = Lesson("connectfour", _STEPS)
