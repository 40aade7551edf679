"""The ways from the page into features that it may not import."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from bot.ui.screen import Button


class Ways(NamedTuple):
    from_home: Callable[[], list[Button]]
    back: Collection[str]
    """Actions that bring a position back. A browser may tap these unoffered, with any subject, so
    each changes nothing and checks for itself whose that is."""
    back_to_a_match: Collection[str]
    """The same, for those whose subject is a match. One who has been at its board taps there."""
