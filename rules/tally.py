"""What can be counted in a game whose chances cannot be weighed."""

from enum import StrEnum
from functools import singledispatch
from typing import NamedTuple

from rules.battleship.view import BattleshipView
from rules.game import View


class Unit(StrEnum):
    POINTS = "points"
    HITS = "hits"


class Tally(NamedTuple):
    unit: Unit
    counts: tuple[int, int]


@singledispatch
def tally(view: View) -> Tally | None:
    return view.scores and Tally(Unit.POINTS, view.scores)


@tally.register
def _hits(view: BattleshipView) -> Tally:
    suffered = [sum(shot.hit for shot in waters.shots) for waters in view.waters]
    return Tally(Unit.HITS, (suffered[1], suffered[0]))
