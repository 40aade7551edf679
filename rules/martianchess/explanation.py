"""The rules of Martian Chess in plain words, for Discord and the terminal alike."""

from rules.martianchess.state import QUIET_LIMIT
from rules.phrases import phrase

# Translators: the help shows it above a board. At most 1200 characters.
RULES = phrase(
    "A canal splits the board in two. You move the pieces in your half, so a piece that crosses "
    "the canal becomes your opponent's.\n"
    "- A pawn (P) moves one square diagonally.\n"
    "- A drone (D) moves one or two squares up, down or sideways.\n"
    "- A queen (Q) moves any number of squares up, down, sideways or diagonally.\n"
    "- No piece jumps. One that has just crossed may not go straight back to the square that it "
    "came from.\n"
    "- Land on a piece in the other half to capture it. A pawn scores 1, a drone 2 and a queen 3.\n"
    "- When your half has no drone, move a pawn onto another to make one. When it has no queen, "
    "join a pawn and a drone in the same way.\n"
    "- The game ends when either half is empty. More points win, and a tie goes to whoever moved "
    "last. It also ends after {quiet_limit} moves in a row with no capture, and then a tie is a "
    "draw.\n"
    "Four players have a quarter each, and a piece may go straight back. In teams, opposite "
    "quarters add their points.\n"
    "A game by Andrew Looney (Looney Labs).",
    quiet_limit=QUIET_LIMIT,
)
