"""Mills, moving on both boards, the double mill, flying, and the two ways to win."""

from bot.games.lesson import Lesson, Step
from rules.morris.board import NAMES
from rules.morris.state import MOVE_LIMIT, MorrisState
from rules.phrases import phrase


def _position(black: str, white: str, in_hand: int = 0, variant: str = "uu") -> str:
    own, other = (sum(1 << NAMES.index(name) for name in side.split()) for side in (black, white))
    return MorrisState((own, other), (in_hand, in_hand), variant=variant).position()


def _no_mill(first: str, second: str) -> str:
    return phrase(
        "That closes no mill. Your {first} and {second} need a third on their line.",
        first=first,
        second=second,
    )


_STEPS = (
    Step(
        _position("a7 d7", "b4 f2", in_hand=9),
        phrase("You are Black, and place one of 11 pieces each turn: get three on one line."),
        ("g7x*",),
        phrase("Three on a line are a mill, and closing one takes a piece of theirs."),
        {"*": _no_mill("a7", "d7")},
    ),
    Step(
        _position("a7 d6 b4 d1", "g7 f6 c3 d3", in_hand=7),
        phrase("Diagonals make no mill, so only one white pair is a threat: block it."),
        ("e3",),
        phrase("A mill always runs along a row or a column."),
        {
            "e5": phrase("g7, f6 and e5 are a diagonal. The threat is from c3 and d3."),
            "*": phrase("That lets White close a mill with c3, d3 and e3."),
        },
    ),
    Step(
        _position("a4 a1 d6", "c5 d5 e5 f2", in_hand=7),
        phrase("Pieces in a mill are safe: close your own mill, and take the piece that is not."),
        ("a7xf2",),
        phrase("Only when all their pieces stand in mills may you take from one."),
        {"*": _no_mill("a1", "a4")},
    ),
    Step(
        _position("d7 g7 b6 d2", "e5 f4 c3 d1"),
        phrase("Once all are placed, move a piece one step along a line: close a mill."),
        ("b6-a7x*",),
        phrase("You may move along the four short diagonals, though they make no mill."),
        {"*": _no_mill("d7", "g7")},
    ),
    Step(
        _position("d7 g7 b6 a4", "e5 f4 c3 d1", variant="nine"),
        phrase("The other board, Nine Men's Morris, has no diagonals: close the same mill here."),
        ("a4-a7x*",),
        phrase("It has 9 pieces each, and no other change. `/morris variant:nine` starts it."),
        {
            "b6-*": phrase("That closes no mill: on this board, no line leads from b6 to a7."),
            "*": _no_mill("d7", "g7"),
        },
    ),
    Step(
        _position("a7 g7 b6 d6 f6 b4 a1", "e4 c3 d2 f2 g1"),
        phrase("Close a mill with a piece that can step back and close another next turn."),
        ("d6-d7x*",),
        phrase("That is a double mill: each step between d6 and d7 takes a piece."),
        {
            "*x*": phrase("That closes a mill, but stepping back closes none."),
            "*": _no_mill("a7", "g7"),
        },
    ),
    Step(
        _position("e5 a1 d1", "b6 f4 c3"),
        phrase("With only three pieces left, you may fly to any free point: close a mill."),
        ("e5-g1x*",),
        phrase("White has only two pieces left, so you win."),
        {"*": _no_mill("a1", "d1")},
    ),
    Step(
        _position("b6 d6 f6 b4 a1 g1", "a7 d7 g7 a4"),
        phrase("A player who cannot move also loses: shut White in."),
        ("g1-g4",),
        phrase(
            "You win. With no winner after {move_limit} moves, it is a draw.", move_limit=MOVE_LIMIT
        ),
        {
            "*x*": phrase("That takes a piece, but White then has three, and may fly."),
            "*": phrase("That leaves White a move. Take g4, and open no other point."),
        },
    ),
)
LESSON = Lesson("morris", _STEPS, number=5)
