"""The rules of Dots and Boxes in plain words, for Discord and the terminal alike."""

from rules.phrases import phrase

# Translators: the help shows it above a board. At most 1200 characters.
RULES = phrase(
    "Take turns to draw one side of a box. The border counts as drawn already.\n"
    "- Whoever draws the fourth side of a box takes it, and must draw another line. One line can "
    "close two boxes.\n"
    "- When all boxes are taken, the most boxes win, and a tie shares a place.\n"
    "Two to six can play, each with a mark of their own."
)
