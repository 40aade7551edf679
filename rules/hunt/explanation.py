"""The rules of the hunt in plain words, for Discord and the terminal alike."""

from rules.phrases import phrase

# Translators: the help shows it above a board. At most 1200 characters.
RULES = phrase(
    "Two to eight players fire in turn at one fleet that nobody sees. Its ships are 5, 4, 3, 3 and "
    "2 squares long, lie along a row or a column, and may touch.\n"
    "- A hit scores 1, and a shot that sinks a ship scores 2. After either, you fire again.\n"
    "- A miss passes the turn, so the next player may finish the ship that you found.\n"
    "- The grid shows a miss as o, a hit as X and a sinking as #.\n"
    "- When the last ship sinks, the most points win, and a tie shares a place."
)
