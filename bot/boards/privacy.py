"""The question before a person's data is erased."""

from bot.boards.screen import Button, Screen, Style
from bot.boards.tap import Action, Tap

_WARNING = (
    "Erase all that I keep about you, in every server? This can't be undone.\n"
    "- Your open matches end, and you leave your tournaments. Games under way count as lost.\n"
    "- Your ratings and your games against the AI are deleted.\n"
    "- Your opponents keep their games, against “a former player”."
)


def forget_screen() -> Screen:
    return Screen(_WARNING, [[Button("Yes, forget me", str(Tap(Action.FORGET, 0)), Style.RED)]])
