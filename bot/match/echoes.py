"""Catches the second half of a double tap that lands after the board has been redrawn.

A tap that comes sooner names an old revision. But a quick AI can hand the turn straight back,
with the same control live in the same place.
"""

from bot.jobs.scheduler import Now
from bot.match.errors import MovedOn
from bot.ui.tap import Tap

_TOO_SOON = 0.7
"""Nobody has read a new board within these seconds."""


class Echoes:
    def __init__(self, now: Now) -> None:
        self._now = now
        self._latest: dict[int, tuple[Tap, float]] = {}

    def expect(self, tap: Tap) -> None:
        """This tap, in a game against the AI, has just been answered."""
        now = self._now()
        self._latest = {key: old for key, old in self._latest.items() if now - old[1] < _TOO_SOON}
        self._latest[tap.subject] = tap, now

    def refuse(self, tap: Tap) -> None:
        if tap.subject in self._latest:
            first, at = self._latest.pop(tap.subject)
            is_same = (first.action, first.detail) == (tap.action, tap.detail)
            if is_same and 0 <= self._now() - at < _TOO_SOON:
                raise MovedOn(tap.subject)
