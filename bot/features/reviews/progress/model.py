"""A member's accuracy in one match, and their trend in one game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.analysis import Accuracy

_LATELY, _FEWEST_FOR_A_TREND = 10, 4


class Figure(NamedTuple):
    match_id: int
    game: str
    accuracy: Accuracy


@dataclass(frozen=True)
class Trend:
    game: str
    figures: Sequence[Figure]
    """The latest first."""

    @property
    def periods(self) -> tuple[Sequence[Figure], Sequence[Figure]]:
        """The latest matches and those before them, once there are enough of both to compare."""
        count = min(len(self.figures) // 2, _LATELY)
        halves = self.figures[:count], self.figures[count:][:_LATELY]
        is_enough = len(self.figures) >= _FEWEST_FOR_A_TREND
        if is_enough and all(pooled(half).is_telling for half in halves):
            return halves
        return self.figures[:_LATELY], ()

    @property
    def trail(self) -> list[int]:
        """In order of play, without the matches that are too short to tell."""
        return [f.accuracy.percent for f in reversed(self.figures) if f.accuracy.is_telling]


def pooled(figures: Sequence[Figure]) -> Accuracy:
    """A match counts by its turns, so that one lucky move does not weigh as much as forty."""
    turns = sum(each.accuracy.turns for each in figures)
    points = sum(each.accuracy.percent * each.accuracy.turns for each in figures)
    return Accuracy(round(points / turns), turns)


def trends_in(figures: Sequence[Figure]) -> list[Trend]:
    """For each game with enough turns to tell. The one that was played last comes first."""
    games = dict.fromkeys(figure.game for figure in figures)
    trends = (Trend(game, [each for each in figures if each.game == game]) for game in games)
    return [trend for trend in trends if pooled(trend.periods[0]).is_telling]
