"""The one picker: takes a choice in steps when there are more options than buttons.

The steps taken so far travel in the buttons, so the bot remembers nothing between taps.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.boards.screen import ROW, Button, Rows, Style, in_rows

MOST_CHOICES = 4 * ROW - 1
"""Four rows, less the Back button. The fifth row belongs to the match's controls."""
_SEPARATOR = "|"


class Stage(NamedTuple):
    ask: str
    label: str


@dataclass(frozen=True)
class Picker:
    routes: Iterable[tuple[str, tuple[Stage, ...]]]
    """Each thing that can be chosen, with the stages that lead to it."""
    finish: Callable[[str, str], Button]
    """Makes the button, from a label and the thing chosen, that completes a choice."""
    advance: Callable[[str, str], Button]
    """Makes the button, from a label and a path, that shows the picker at that path."""

    def at(self, path: str) -> tuple[str, Rows]:
        """The question to ask after the steps in `path`, and the buttons that answer it."""
        taken = path.split(_SEPARATOR) if path else []
        ask, buttons = "", {}
        for choice, stages in self.routes:
            before = [stage.label for stage in stages[:-1]]
            if before[: len(taken)] != taken:
                continue
            ask, label = stages[len(taken)]
            if label not in buttons:
                if len(stages) == len(taken) + 1:
                    buttons[label] = self.finish(label, choice)
                else:
                    buttons[label] = self.advance(label, _SEPARATOR.join((*taken, label)))
        offered = list(buttons.values())
        if taken:
            back = self.advance("Back", _SEPARATOR.join(taken[:-1]))
            offered.append(Button(back.label, back.custom_id, Style.GREY))
        # Five labels of any length are too wide for a phone, so use five only when they must.
        roomy = len(offered) <= 4 * (ROW - 1) and any(len(label) > 2 for label in buttons)
        return ask, in_rows(offered, ROW - 1 if roomy else ROW)
