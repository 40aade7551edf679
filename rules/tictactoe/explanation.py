"""The rules of Tic-tac-toe in plain words, for Discord and the terminal alike."""

from rules.phrases import phrase

RULES = phrase(
    "Take turns to mark a free cell, one player with X and the other with O.\n"
    "- Three of your marks in a row, a column or a diagonal win.\n"
    "- A full board without that is a draw."
)
