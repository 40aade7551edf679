"""One of a member's mistakes, set as a puzzle."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.features.reviews.model import Moment
from bot.games import Played
from bot.ui.refusal import Refusal
from rules.ai.judgement import Verdict
from rules.analysis import Analysis, Mistake
from rules.game import Seat


class NotYourMistake(Refusal): ...


class NothingToLearn(Refusal): ...


class Place(NamedTuple):
    match_id: int
    number: int
    """The move's."""

    def follows(self, other: "Place") -> bool:
        """The latest match comes first, and its moves are in order of play."""
        return (-self.match_id, self.number) > (-other.match_id, other.number)


@dataclass(frozen=True)
class Exercise:
    moment: Moment
    mistake: Mistake
    last_move: list[Played]
    """The one that led to the position, if any did."""
    left: int
    """How many come after it."""

    @property
    def place(self) -> Place:
        return Place(self.moment.match.id, self.moment.number)


def worth_setting(analysis: Analysis, seat: Seat | None) -> list[Mistake]:
    """In order of play. A square that was overlooked shot after shot makes only one puzzle."""
    puzzles: dict[str | int, Mistake] = {}
    for mistake in analysis.mistakes:
        if (point := mistake.point).seat == seat:
            lesson = point.better if point.verdict is Verdict.LONG_SHOT else point.number
            puzzles.setdefault(lesson, mistake)
    return list(puzzles.values())
