"""Battleship opponents. They are given a view, so they cannot see the enemy's ships."""

from collections import Counter
from random import Random

from rules.ai.judgement import Judgement, Prospect, Verdict
from rules.ai.levels import Level
from rules.battleship.grid import NAMES, SIZE, SQUARES, placements
from rules.battleship.view import BattleshipView, Waters
from rules.battleship.wrecks import beside_hits, open_hits

_EASY_FOLLOW_UPS = 0.15
_LONG_ODDS = 0.2
"""A shot is a mistake if its chance was under this share of the best square's."""
_HIT_WEIGHT = 30
"""How much likelier a placement is for each unexplained hit that it would explain."""


def choose(view: BattleshipView, level: Level, rng: Random, _seconds: float | None) -> str:
    waters = view.target
    if level is Level.EASY:
        follows_up = rng.random() < _EASY_FOLLOW_UPS
        squares = beside_hits(waters) if follows_up else []
    elif level is Level.MEDIUM:
        squares = beside_hits(waters)
    elif level is Level.HARD:
        squares = _densest(waters) if open_hits(waters) else _checkerboard(waters)
    else:
        squares = _densest(waters)
    return NAMES[rng.choice(squares or waters.untried())]


def judge(view: BattleshipView, played: str, _nodes: int) -> Judgement | None:
    weights = density(view.target)
    most, chosen = max(weights), weights[NAMES.index(played)]
    if chosen >= _LONG_ODDS * most:
        return None
    # Letting a wounded ship go wastes more than a poor guess in open water.
    cost = (1 - chosen / most) * (0.5 if open_hits(view.target) else 0.25)
    return Judgement(NAMES[weights.index(most)], Verdict.LONG_SHOT, cost)


def weigh(view: BattleshipView, _nodes: int) -> Prospect | None:
    return None


def _checkerboard(waters: Waters) -> list[int]:
    """Every ship covers both colours, so one colour is enough to find them all."""
    return [square for square in waters.untried() if (square // SIZE + square) % 2]


def density(waters: Waters) -> list[int]:
    """For each square, the weighted number of ways in which a remaining ship could cover it."""
    hits = open_hits(waters)
    tried = sum(1 << shot.square for shot in waters.shots)
    blocked = tried & ~hits
    weights = [0] * len(SQUARES)
    for length, count in Counter(waters.afloat).items():
        for ship in placements(length):
            if not ship.mask & blocked:
                weight = count * _HIT_WEIGHT ** (ship.mask & hits).bit_count()
                for square in ship.squares:
                    weights[square] += weight
    return [0 if tried >> square & 1 else weights[square] for square in SQUARES]


def _densest(waters: Waters) -> list[int]:
    weights = density(waters)
    most = max(weights)
    return [square for square in waters.untried() if weights[square] == most]
