"""A member's accuracy in one match, and their trend in one game."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

_LATELY, _FEWEST_FOR_A_TREND = 10, 4


class Figure(NamedTuple):
    match_id: int
    game: str
    percent: int
    turns: int


@dataclass(frozen=True)
class Trend:
    game: str
    figures: Sequence[Figure]
    """The latest first."""

    @property
    def lately(self) -> Sequence[Figure]:
        """Up to half are held back to compare with, once there are enough."""
        count = len(self.figures)
        return self.figures[: count if count < _FEWEST_FOR_A_TREND else min(count // 2, _LATELY)]

    @property
    def before(self) -> Sequence[Figure]:
        return self.figures[len(self.lately) :][:_LATELY]

    @property
    def trail(self) -> list[int]:
        """In order of play."""
        return [figure.percent for figure in reversed(self.figures)]


def mean_of(figures: Sequence[Figure]) -> int:
    """A game counts by its turns, so that one lucky move does not weigh as much as forty."""
    return round(fmean([each.percent for each in figures], [each.turns for each in figures]))


def trends_in(figures: Sequence[Figure]) -> list[Trend]:
    """The game that was played last comes first."""
    games = dict.fromkeys(figure.game for figure in figures)
    return [Trend(game, [each for each in figures if each.game == game]) for game in games]
