"""The question before a person's data is erased."""

from bot.boards.screen import Button, Screen, Style
from bot.boards.tap import Action, Tap

_WARNING = (
    "Erase all that I keep about you, in every server? This can't be undone.\n"
    "- Your open matches end, and you leave your tournaments. Games under way count as lost.\n"
    "- Your ratings are deleted, and so are your games against the AI outside tournaments.\n"
    "- Games against people, and all tournament games, stay as those of “a former player”.\n"
    "- The boards of your open matches lose your name. Older messages stay as they are."
)


def forget_screen() -> Screen:
    return Screen(_WARNING, [[Button("Yes, forget me", str(Tap(Action.FORGET, 0)), Style.RED)]])
