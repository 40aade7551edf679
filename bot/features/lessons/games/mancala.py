"""Sowing, the extra turn, captures, the order of extra turns, and the end."""

from bot.games.lesson import Lesson, Step
from rules.phrases import phrase


def _short(pit: int) -> str:
    return phrase("Its last seed falls in your pit {pit}, short of your store.", pit=pit)


def _past(pit: int) -> str:
    return phrase("Its last seed goes past your store, into their pit {pit}.", pit=pit)


def _not_empty(pit: int) -> str:
    return phrase("Its last seed falls in your pit {pit}, which is not empty.", pit=pit)


def _faces_nothing(pit: int) -> str:
    return phrase("That captures only its own seed: the pit facing your {pit} is empty.", pit=pit)


_STEPS = (
    Step(
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0",
        phrase(
            "Pick a pit in the bottom row, and its seeds drop one by one to the right: "
            "get one into your store at that end."
        ),
        ("[3456]",),
        phrase("Seeds in your store are your points. Any left over go on along the top row."),
        {"1": _short(5), "2": _short(6)},
    ),
    Step(
        "2,0,5,3,4,2,6/4,4,4,4,4,1,5",
        phrase("If the last seed falls in your store, you move again: find that pit."),
        ("4",),
        phrase("A button shows a pit's number, and then its seeds. Count them to your store."),
        {"1": _short(3), "3": _past(1), "5": _past(2), "6": _past(1)},
        on_page={"learnt": phrase("Count a pit's seeds, and then the steps to your store.")},
    ),
    Step(
        "3,1,2,0,0,2,10/3,0,7,4,2,4,10",
        phrase(
            "If the last seed falls in an empty pit of yours, you capture it and the seeds "
            "facing it: capture their 7."
        ),
        ("1",),
        phrase("Their 7 seeds and your last one all went to your store."),
        {"2": _not_empty(3), "3": _faces_nothing(5), "6": _past(1)},
    ),
    Step(
        "0,2,1,2,0,8,9/2,3,1,2,4,5,9",
        phrase("Your seeds skip their store: go right round the board, and capture."),
        ("6",),
        phrase("One seed fell in your store, six in their row, and the last in your empty pit 1."),
        {"2": _not_empty(4), "3": _not_empty(4), "4": _not_empty(6)},
    ),
    Step(
        "0,0,0,3,2,1,14/3,2,4,1,3,2,13",
        phrase("All three pits earn another move: pick the one that does not spoil the others."),
        ("6",),
        phrase("Start nearest your store, and you can make several moves in a row."),
        {
            "4": phrase("That adds a seed to pits 5 and 6, so both then go past your store."),
            "5": phrase("That adds a seed to pit 6, which then goes past your store."),
        },
    ),
    Step(
        "1,0,2,0,0,3,17/0,0,0,0,3,0,22",
        phrase(
            "When either row is empty, the game ends and the other player keeps what is in "
            "their own: empty the top row."
        ),
        ("1",),
        phrase("You kept the 5 seeds in your row. More seeds win, so you win 26–22."),
        {"3": _faces_nothing(5), "6": _past(2)},
    ),
)
LESSON = Lesson("mancala", _STEPS, number=3)
