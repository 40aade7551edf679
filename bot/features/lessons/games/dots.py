"""Naming a line, closing boxes, the third side, declining the last two, and the end.

At a table: who gets the next chain.
"""

from bot.games.lesson import Lesson, Step
from rules.phrases import phrase

_TWO_AND_A_RING = ".#...../..#./......."
_LEAVES_BOXES = phrase("That leaves boxes for O. Nothing comes after this chain, so take it all.")
_STEPS = (
    Step(
        "...../.../.....",
        phrase("Players take turns to draw one line: draw the one below box b1."),
        ("b1d",),
        phrase("A box has a letter and a number. The border counts as drawn already."),
        {
            "*d": phrase("That is below another box. b1 is the middle one of the top row."),
            "*r": phrase("→ draws right of a box, and ↓ below it."),
        },
        on_page={
            "wrong": {"*": phrase("That is another line. b1 is the middle box of the top row.")}
        },
    ),
    Step(
        ".#.../.../.....",
        phrase("Whoever draws the fourth side of a box takes it: take a box."),
        ("a1d", "a1d a2r"),
        phrase("Your boxes show an X. After taking one, you must draw another line."),
        {"*": phrase("That closes no box. Look for the one that has three sides.")},
    ),
    Step(
        ".#.../.../.#...",
        phrase("One line can close two boxes at once: find it."),
        ("a1d",),
        phrase("Both are yours. A green button always closes a box."),
        {"*": phrase("That closes no box. a1 and a2 lack only the line between them.")},
        on_page={"learnt": phrase("Both are yours.")},
    ),
    Step(
        "......./.#../.......",
        phrase("The third side of a box gives it away: find the line that gives nothing."),
        ("c1d",),
        phrase("Draw such safe lines for as long as there are any."),
        {"*": phrase("With the border, that gives a box its third side, and O takes it.")},
    ),
    Step(
        _TWO_AND_A_RING,
        phrase("Whoever takes a1 and a2 must then give away the other six: leave those two for O."),
        ("a2r",),
        phrase("O gets two, and must then open the six. **All but two** does this for any chain."),
        {
            "a1d*": phrase("You must then move again, and O gets the six. Draw right of a2."),
            "*": phrase("That gives O the two and the six as well. Draw right of a2."),
        },
        on_page={"learnt": phrase("O gets two, and must then open the six.")},
    ),
    Step(
        _TWO_AND_A_RING,
        phrase("O took the two, and had to open the chain: take all six with one tap."),
        ("b1d b2r c2r d1d c1r",),
        phrase("When all boxes are taken, more boxes win: you win 6–2."),
        {
            "b1d": phrase("That takes one box. **Take 6** draws all the lines for you."),
            "c1r": phrase("That takes one box. **Take 6** draws all the lines for you."),
            "*": _LEAVES_BOXES,
        },
        lead_in="a2r a1d b1r",
        on_page={
            "task": phrase("O took the two, and had to open the chain: take all six."),
            "right": ("b1d b2r c2r d1d c1r", "* * * * *"),
            "wrong": {"*": _LEAVES_BOXES},
            "is_whole_turn": True,
        },
    ),
)
LESSON = Lesson("dots", _STEPS, number=6)

_THREE_RINGS = "...#...../...#./...#...../#####/........./.###./......... x players=3"
_FOR_THREE = (
    Step(
        f"{_TWO_AND_A_RING} x players=3",
        phrase("X, O and ▲ move in turn, so leaving two boxes no longer pays: take them."),
        ("a1d", "a1d a2r"),
        phrase("Had you left them, O would have taken them and opened the six for ▲, not for you."),
        {"*": phrase("That gives a1 and a2 to O, and you get nothing. Draw below a1.")},
    ),
    Step(
        _THREE_RINGS,
        phrase("Chains of 4, 6 and 10 are left, and you must open one: give away the least."),
        ("a1r", "a1d", "b1d", "a2r"),
        phrase("Chains go round the table: O gets the first, ▲ the second, and you the third."),
        {"*": phrase("That gives O a longer chain. The shortest is at the top left.")},
    ),
    Step(
        _THREE_RINGS,
        phrase("O took four and ▲ six, and ▲ had to open the last chain: take all ten."),
        ("a3d a4r b4r c4r d4r e3d d3r c3r b3r",),
        phrase("Everyone gets a place by their boxes: you come first, ▲ second and O third."),
        {"*": phrase("That does not take the whole chain. **Take 10** does.")},
        lead_in="a1r a1d a2r b1d c1r c1d c2r d2r e1d d1r a3r",
        on_page={
            "right": ("a3d a4r b4r c4r d4r e3d d3r c3r b3r", "* * * * * * * * *"),
            "wrong": {"*": _LEAVES_BOXES},
            "is_whole_turn": True,
        },
    ),
)
AT_A_TABLE = Lesson("dots", _FOR_THREE, number=8)
