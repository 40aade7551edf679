"""The rules of Mancala in plain words, for Discord and the terminal alike."""

from rules.phrases import phrase

RULES = phrase(
    "Pick one of your six pits. Its seeds drop one by one into the pits after it, into your store "
    "beyond pit 6, and on round the board. They skip the other store.\n"
    "- If the last seed falls in your store, you move again.\n"
    "- If it falls in an empty pit of yours, you capture it and any seeds in the pit facing it. "
    "They go to your store.\n"
    "- When either row is empty, the game ends, and the other player keeps the seeds in their "
    "own row. More seeds win, and a tie is a draw."
)
