"""The opponents in the hunt. They are given the view that everyone has."""

import math
from random import Random
from statistics import NormalDist

from rules.ai.judgement import Judgement, Prospect
from rules.ai.levels import Strength, rung_of, takes_rungs
from rules.battleship.ai import aim, judge_shot
from rules.battleship.fleet import STANDARD
from rules.hunt.view import HuntView

_POINTS = sum(STANDARD) + len(STANDARD)
_RUN = 2.5
"""About how many points go to one seat at a time."""


@takes_rungs
def choose(view: HuntView, level: Strength, rng: Random, _seconds: float | None) -> str:
    return aim(view.waters, rung_of(level), rng)


def judge(view: HuntView, played: str, _nodes: int) -> Judgement | None:
    return judge_shot(view.waters, played)


def weigh_seats(view: HuntView, _nodes: int) -> tuple[Prospect, ...]:
    """As if the points that are left fell to the seats by lot, a run at a time."""
    scores = view.scores
    swing = NormalDist(0, math.sqrt(2 * _RUN * (_POINTS - sum(scores)) / view.players))
    ahead = (sum(swing.cdf(own - other) for other in scores) - 0.5 for own in scores)
    return tuple(Prospect(rivals / (view.players - 1), proven=False) for rivals in ahead)
