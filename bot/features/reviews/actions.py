"""What this feature's buttons do. The names are stored in them."""

from enum import StrEnum

from bot.games.practice import Practice
from bot.ui.screen import Button, Style
from bot.ui.tap import Controls
from bot.ui.words import _

OF_ONE_MATCH, OF_RECENT_MATCHES = Practice("mistake-"), Practice("recent-mistake-")


class Action(StrEnum):
    OPEN = "review"
    STEP = "review-step"
    RETRY = "review-retry"
    SUMMARY = "review-summary"
    REVIEW_MORE = "accuracy-more"


class Learn(StrEnum):
    """Each follows the prefix of one of the two practices."""

    BEGIN = "begin"
    SHOW = "show"
    SOLUTION = "solution"
    NEXT = "next"


WAYS_BACK = [
    practice.prefix + action
    for practice in (OF_ONE_MATCH, OF_RECENT_MATCHES)
    for action in (Learn.SHOW, Learn.SOLUTION)
]
"""What the page may tap after a reload. Each refuses a mistake that is not the member's own."""


def learn_button(practice: Practice, match_id: int, has_mistakes: bool) -> Button:
    # Translators: a button that sets one's own mistakes as puzzles.
    label = _("Learn from my mistakes")
    controls = Controls(match_id, prefix=practice.prefix)
    return controls.button(label, Learn.BEGIN, style=Style.GREEN, disabled=not has_mistakes)
