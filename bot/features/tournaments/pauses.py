"""A tournament's own time, which stands still while its players cannot play."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple


class Pause(NamedTuple):
    began: float
    ended: float | None
    """None while the game is not installed. It may lie ahead, to let people come back."""


@dataclass
class Pauses:
    spans: list[Pause] = field(default_factory=list)

    def before(self, moment: float = math.inf) -> float:
        """The seconds paused until then. By default, all that have an end."""
        return sum(
            max(min(moment, ended or moment) - began, 0)
            for began, ended in self.spans
            if ended or moment < math.inf
        )

    def covers(self, moment: float) -> bool:
        return any(began <= moment < (ended or math.inf) for began, ended in self.spans[-1:])

    @property
    def is_endless(self) -> bool:
        return bool(self.spans) and self.spans[-1].ended is None

    @property
    def end(self) -> float | None:
        """Of the latest."""
        return self.spans[-1].ended if self.spans else None

    def add(self, began: float, ended: float | None) -> None:
        """One that touches the latest becomes part of it."""
        if self.spans and began <= (self.end or math.inf):
            latest = self.spans.pop()
            began, ended = latest.began, ended and max(ended, latest.ended or 0)
        self.spans.append(Pause(began, ended))
