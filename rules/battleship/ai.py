"""Battleship opponents. They are given a view, so they cannot see the enemy's ships."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from rules.ai.judgement import Judgement, Prospect, Verdict
from rules.ai.levels import Strength, rung_of, takes_rungs
from rules.battleship.grid import NAMES, SIZE, SQUARES, placements
from rules.battleship.race import chance_to_win
from rules.battleship.view import BattleshipView, Waters
from rules.battleship.wrecks import beside_hits, open_hits

_LONG_ODDS = 0.2
"""A shot is a mistake if its chance was under this share of the best square's."""
_HIT_WEIGHT = 30
"""How much likelier a placement is for each unexplained hit that it would explain."""


@dataclass(frozen=True)
class _Style:
    """Each figure is a share of its shots. Every rung goes after a ship that it has hit."""

    pokes: float = 0.0
    """It searches corners and tight gaps, where a ship has the least room."""
    aims: float = 0.0
    """It works out where the rest of a ship that it has hit must lie."""
    spreads: float = 0.0
    """It searches on one colour only."""
    counts: float = 0.0
    """It searches where most placements cross."""


_STYLES = {
    1: _Style(pokes=1.0),
    2: _Style(pokes=0.55),
    3: _Style(pokes=0.33),
    4: _Style(pokes=0.07),
    5: _Style(aims=0.85, spreads=0.3),
    6: _Style(aims=1.0, spreads=0.8),
    7: _Style(aims=1.0, spreads=1.0, counts=0.5),
    8: _Style(aims=1.0, counts=1.0),
}


@takes_rungs
def choose(view: BattleshipView, level: Strength, rng: Random, _seconds: float | None) -> str:
    return aim(view.target, rung_of(level), rng)


def aim(waters: Waters, rung: int, rng: Random) -> str:
    style = _STYLES[rung]
    squares = (_finishing if open_hits(waters) else _searching)(waters, style, rng)
    return NAMES[rng.choice(squares or waters.untried())]


def _finishing(waters: Waters, style: _Style, rng: Random) -> list[int]:
    return _by_density(waters, max) if rng.random() < style.aims else beside_hits(waters)


def _searching(waters: Waters, style: _Style, rng: Random) -> list[int]:
    if rng.random() < style.counts:
        return _by_density(waters, max)
    if rng.random() < style.spreads:
        return _checkerboard(waters)
    return _by_density(waters, min) if rng.random() < style.pokes else waters.untried()


def judge(view: BattleshipView, played: str, _nodes: int) -> Judgement | None:
    return judge_shot(view.target, played)


def judge_shot(waters: Waters, played: str) -> Judgement | None:
    weights = density(waters)
    most, chosen = max(weights), weights[NAMES.index(played)]
    if chosen >= _LONG_ODDS * most:
        return None
    # Letting a wounded ship go wastes more than a poor guess in open water.
    cost = (1 - chosen / most) * (0.5 if open_hits(waters) else 0.25)
    return Judgement(NAMES[weights.index(most)], Verdict.LONG_SHOT, cost)


def weigh(view: BattleshipView, _nodes: int) -> Prospect:
    return Prospect(chance_to_win(view), proven=False)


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


def _by_density(waters: Waters, extreme: Callable[[Iterable[int]], int]) -> list[int]:
    weights, untried = density(waters), waters.untried()
    wanted = extreme(weights[square] for square in untried)
    return [square for square in untried if weights[square] == wanted]
