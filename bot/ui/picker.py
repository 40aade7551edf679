"""Takes a choice in steps when there are more options than buttons.

The steps taken so far travel in the buttons, so the bot remembers nothing between taps.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.ui.screen import ROW, Button, Rows, Style, in_rows
from bot.ui.words import _

MOST_CHOICES = 4 * ROW - 1
"""Four rows, less the Back button. The fifth row belongs to the match's controls."""
_SEPARATOR = "|"


class Stage(NamedTuple):
    ask: str
    key: str
    """Goes into a `custom_id`, so it is the same in every language and release."""
    words: str = ""

    @property
    def label(self) -> str:
        return self.words or self.key


Route = tuple[str, tuple[Stage, ...]]
"""A thing that can be chosen, with the stages that lead to it."""


@dataclass(frozen=True)
class Picker:
    routes: Iterable[Route]
    finish: Callable[[str, str], Button]
    """Makes the button, from a label and the thing chosen, that completes a choice."""
    advance: Callable[[str, str], Button]
    """Makes the button, from a label and a path, that shows the picker at that path."""

    def at(self, path: str) -> tuple[str, Rows]:
        """The question to ask after the steps in `path`, and the buttons that answer it."""
        taken = path.split(_SEPARATOR) if path else []
        ask, buttons = "", {}
        for choice, stages in self.routes:
            before = [stage.key for stage in stages[:-1]]
            if before[: len(taken)] != taken:
                continue
            stage = stages[len(taken)]
            ask = stage.ask
            if stage.key not in buttons:
                if len(stages) == len(taken) + 1:
                    buttons[stage.key] = self.finish(stage.label, choice)
                else:
                    onwards = _SEPARATOR.join((*taken, stage.key))
                    buttons[stage.key] = self.advance(stage.label, onwards)
        offered = list(buttons.values())
        # Five labels of any length are too wide for a phone, so use five only when they must.
        is_wordy = any(len(button.label) > 2 for button in offered)
        if taken:
            back = self.advance(_("Back"), _SEPARATOR.join(taken[:-1]))
            offered.append(back._replace(style=Style.GREY))
        roomy = is_wordy and len(offered) <= 4 * (ROW - 1)
        return ask, in_rows(offered, ROW - 1 if roomy else ROW)
