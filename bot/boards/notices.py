"""The messages that ping a player."""

from collections.abc import Sequence

from bot.boards import words
from bot.boards.screen import Button, Screen
from bot.boards.tap import Action, Tap
from bot.store.match import Match, Notice


def pings_button(wanted: bool) -> Button:
    """Switches "your turn" pings to `wanted`, for whoever presses it."""
    label = "Turn my pings on" if wanted else "Turn my pings off"
    return Button(label, str(Tap(Action.PINGS, 0, detail="on" if wanted else "off")))


def notice_screen(match: Match, notified: Sequence[int]) -> Screen:
    people = tuple(notified)
    mentions = " ".join(f"<@{user}>" for user in people)
    if match.notice is Notice.ENDED:
        text = f"{words.title(match)} has ended. {mentions}\n{words.result(match)}"
        return Screen(f"{text} {words.link(match)}", pings=people)
    time_left = f"Time runs out {words.relative(match.deadline or 0)}. {words.link(match)}"
    if match.notice is Notice.TURN:
        text = f"{mentions} Your turn in {words.title(match)}.\n{time_left}"
        return Screen(text, [[pings_button(wanted=False)]], people)
    return Screen(f"{mentions} {words.title(match)} is waiting for you.\n{time_left}", pings=people)
