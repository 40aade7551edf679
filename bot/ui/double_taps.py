"""Catches the second half of a double tap, when it lands on the screen that the first brought up.

One that lands sooner names the old screen's button, and its handler knows what to do with that.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.ui.tap import Tap

TOO_SOON = 0.5
"""Nobody reads a new screen and taps it within these seconds."""
_NARROWEST, _PADDING, _LETTER = 60, 32, 8
"""A button's width on a phone, in pixels."""


class Shown(NamedTuple):
    label: str
    custom_id: str


@dataclass(frozen=True)
class Touch:
    """A button that was tapped, and where it lay."""

    message_id: int
    button: Shown
    shape: tuple[int, ...]
    row: int
    column: int
    left: int
    right: int

    @classmethod
    def on(cls, message_id: int, rows: Sequence[Sequence[Shown]], custom_id: str) -> Self | None:
        """None for a pick from a menu, which takes two touches in different places."""
        for row, buttons in enumerate(rows):
            left = 0
            for column, button in enumerate(buttons):
                right = left + max(_NARROWEST, _PADDING + _LETTER * len(button.label))
                if button.custom_id == custom_id:
                    return cls(message_id, button, (*map(len, rows),), row, column, left, right)
                left = right
        return None

    def is_under(self, first: Self) -> bool:
        """On a new message, or one that has changed its shape, any row can have slid there."""
        has_slid = (self.message_id, self.shape) != (first.message_id, first.shape)
        is_below = (
            self.column == first.column or self.left < (first.left + first.right) / 2 < self.right
        )
        return is_below and (has_slid or self.row == first.row)


class DoubleTapGuard:
    """A tap anywhere but under the finger always counts, so a quick player is not slowed."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._latest: dict[int, tuple[Touch, float]] = {}
        self.repeatable: set[str] = set()
        """Actions that only turn a page, and that people do tap several times running."""

    def catches(self, user_id: int, touch: Touch | None) -> bool:
        first, at = self._latest.pop(user_id, (None, 0))
        if touch is None or first is None or not 0 <= self._now() - at < TOO_SOON:
            return False
        if touch.button == first.button:
            return False
        tap = Tap.read(touch.button.custom_id)
        is_repeat = touch.button.label == first.button.label
        return touch.is_under(first) and not (is_repeat and tap and tap.action in self.repeatable)

    @contextmanager
    def answering(self, user_id: int, touch: Touch | None) -> Iterator[None]:
        """Goes round a tap's handler, since the new screen may come at its start or its end."""
        if touch is None:
            yield
            return
        now = self._now()
        # Whoever tapped this message before has seen somebody else answer them since.
        self._latest = {
            user: (old, at)
            for user, (old, at) in self._latest.items()
            if 0 <= now - at < TOO_SOON and old.message_id != touch.message_id
        }
        self._latest[user_id] = touch, now
        yield
        if self._latest.get(user_id, (None,))[0] is touch:
            self._latest[user_id] = touch, self._now()
