"""The rules of Battleship in plain words, for Discord and the terminal alike."""

from rules.phrases import phrase

RULES = phrase(
    "Each player hides a fleet on a grid of 10 by 10 squares. A ship lies along a row or a "
    "column, and ships may touch.\n"
    "- Take turns to fire one shot, whether it hits or not.\n"
    "- The grid shows a miss as o, a hit as X and a sinking as #. You are told how long a sunk "
    "ship was.\n"
    "- Sink their whole fleet to win."
)
