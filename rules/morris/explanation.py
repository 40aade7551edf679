"""The rules of Morris in plain words, for Discord and the terminal alike."""

from rules.morris.state import MOVE_LIMIT
from rules.morris.text import SIDES
from rules.phrases import phrase

RULES = phrase(
    "Black ({black}) starts, and White ({white}) follows. Take turns to place your 11 pieces on "
    "free points. Once all are placed, move one along a line to the next point, if it is free.\n"
    "- Three of your pieces on one line, across or down, are a mill. Diagonals make no mill.\n"
    "- Each move that closes a mill takes one piece of theirs. Pieces in a mill are safe, unless "
    "all their pieces are in mills.\n"
    "- With only three pieces left, you may fly to any free point.\n"
    "- You lose when you have two pieces left, or cannot move. After {move_limit} moves it is a "
    "draw.\n"
    "The variant `nine` is Nine Men's Morris, with 9 pieces each and no diagonals.",
    black=SIDES[0],
    white=SIDES[1],
    move_limit=MOVE_LIMIT,
)
