"""The puzzles' buttons. They stay on old messages, so a name never changes."""

from enum import StrEnum

from bot.games.practice import Practice

BOARD = Practice("puzzle-")


class Action(StrEnum):
    OPEN = "puzzle-open"
    """On a public message: today's, in a new private one."""
    SWITCH = "puzzle-switch"
    MORE = "puzzle-more"
    RESUME = "puzzle-resume"
    SOLUTION = "puzzle-solution"
    SHARE = "puzzle-share"
    TABLE = "puzzle-table"
    POST = "puzzle-post"
