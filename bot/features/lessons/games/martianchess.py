"""The three pieces, the canal, joining pieces, what a capture gives away, and the end.

For four: the quarters, and teams.
"""

from bot.games.lesson import Lesson, Step
from rules.martianchess.state import QUIET_LIMIT
from rules.phrases import phrase

_NO_CAPTURE = phrase("It lands on an empty square, so it captures nothing.")
_NO_JOIN = phrase("It lands on an empty square, so it joins nothing.")
_STEPS = (
    Step(
        "qqd./qdp./dpp./..../..../.ppd/.pdq/.dqq",
        phrase("The pieces below the canal are yours: move a pawn (P) one square diagonally."),
        ("??P*",),
        phrase("A piece always belongs to the player in whose half it stands."),
        {"??D*": phrase("That is a drone (D).")},
        on_page={
            "task": phrase(
                "The pieces below the canal are yours: move a pawn, the smallest, "
                "one square diagonally."
            ),
            "wrong": {"??D*": phrase("That is a drone, of the middle size.")},
        },
    ),
    Step(
        "q.../..../..../.p../..../.d../..../...p",
        phrase("A drone (D) moves one or two squares, but not diagonally: land on their pawn."),
        ("3bDb5-P",),
        phrase("A capture scores 1 for a pawn, 2 for a drone and 3 for a queen."),
        {"??P*": phrase("Your pawn is too far from theirs. Use the drone."), "*": _NO_CAPTURE},
        on_page={
            "task": phrase(
                "A drone, of the middle size, moves one or two squares, but not diagonally: "
                "land on their pawn."
            )
        },
    ),
    Step(
        "..../q.../..../p..d/..../..../q.../...p",
        phrase("A queen (Q) goes any distance, diagonally too, but never jumps: score the most."),
        ("2aQd5-D",),
        phrase("That scores 2. Your queen has crossed the canal, so it is now theirs."),
        {"*-P": phrase("A pawn scores only 1, and a drone is in reach."), "*": _NO_CAPTURE},
        on_page={
            "task": phrase(
                "A queen, the largest, goes any distance, diagonally too, but never jumps: "
                "score the most."
            )
        },
    ),
    Step(
        "..q./..../.p../.d../..../..../..../...p 1",
        phrase("Their drone has just crossed from b5 to b4, so it is yours: capture with it."),
        ("4bDb6-P",),
        phrase("Only b5 was barred: a piece that has just crossed may not go straight back."),
        {"??P*": phrase("That is your pawn. The drone on b4 is yours too."), "*": _NO_CAPTURE},
        lead_in="b5b4",
    ),
    Step(
        ".q../..d./..../..../..../..p./.p../q...",
        phrase(
            "When your half has no drone, two pawns can join into one: move one onto the other."
        ),
        ("*+D",),
        phrase("Joining is the only way to land on a piece of your own."),
        {"??Q*": phrase("A queen joins nothing. Move a pawn."), "*": _NO_JOIN},
    ),
    Step(
        ".q../..d./..../..../..../.p../..../.d..",
        phrase("When your half has no queen, a drone and a pawn can join into one: make a queen."),
        ("*+Q",),
        phrase("Either of the two may move onto the other, in its usual way."),
        {"??P*": phrase("The pawn cannot reach the drone. Move the drone."), "*": _NO_JOIN},
    ),
    Step(
        "...d/..../..../.p../p.../...d/.q../....",
        phrase("Whatever captures becomes theirs: take the pawn, and lose nothing in return."),
        ("4aPb5-P",),
        phrase("Before you cross the canal, look at what that piece could take from you."),
        {
            "*Qb5-P": phrase("The queen is then theirs, and takes your drone on d3."),
            "*": _NO_CAPTURE,
        },
    ),
    Step(
        "q.../...p/..../..../..../..d./..../.... 0 qd/q",
        phrase("The game ends when either half is empty: you lead 5–3, so end it now."),
        ("3cDc5",),
        phrase(
            "You win on points. A tie would go to whoever moved last. A game also ends after "
            "{quiet_limit} moves with no capture, and then a tie is a draw.",
            quiet_limit=QUIET_LIMIT,
        ),
        {"*": phrase("Your last piece is still in your half, so the game goes on.")},
    ),
)
LESSON = Lesson("martianchess", _STEPS, number=4)

_FOR_FOUR = (
    Step(
        "q......q/......../......../......../......../...p.d../......../d......p",
        phrase("Four players have a quarter each, and yours is marked ▲: capture in another."),
        ("3fDd3-P",),
        phrase("The drone is now ■'s, who moves next. With four, it may go straight back."),
        {"*": _NO_CAPTURE},
    ),
    Step(
        "p......d/......../......../......../....q.../......../......../.d.....p teams=true",
        phrase("In teams, the opposite quarter is your partner's: send ◆ your queen."),
        ("4eQ[a-d][5-8]*",),
        phrase("A piece that goes to your partner is not lost: your points are added together."),
        {"*": phrase("That does not reach the top left quarter. Move the queen diagonally.")},
    ),
    Step(
        "q......p/......../......../......../......../.....d../......../p....... 0 d/q/q/- "
        "teams=true",
        phrase("The game ends when any quarter is empty: your team leads 5–3, so end it now."),
        ("3fDd3", "3fDf5"),
        phrase("Your team wins. Without teams, each player gets a place by their own points."),
        {"*": phrase("Your last piece is still in your quarter, so the game goes on.")},
    ),
)
AT_A_TABLE = Lesson("martianchess", _FOR_FOUR, number=9)
