"""One of a member's mistakes, set as a puzzle."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.features.reviews.model import Moment
from bot.games import Played
from bot.ui.refusal import Refusal
from rules.analysis import Mistake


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
