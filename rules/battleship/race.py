"""Who is likely to sink the other's fleet first, going only by the shots that both have seen."""

import math
from statistics import NormalDist

from rules.battleship.view import BattleshipView, Waters
from rules.battleship.wrecks import open_hits

_MISSES_PER_SHIP = 1.5
"""How many shots go wide while a ship that has been found is finished off."""


def chance_to_win(view: BattleshipView) -> float:
    """For the mover, if both sides shoot about equally well."""
    lead = _shots_left(view.waters[view.to_move]) - _shots_left(view.target)
    return 1 - lead.cdf(-0.5)  # The mover wins if both need as many.


def _shots_left(waters: Waters) -> NormalDist:
    unhit = sum(waters.afloat) - sum(shot.hit - shot.sank for shot in waters.shots)
    hidden = list(waters.afloat)
    if wounds := open_hits(waters).bit_count():
        longer = [length for length in hidden if length > wounds] or hidden
        hidden.remove(longer[len(longer) // 2])
    misses = _MISSES_PER_SHIP * len(waters.afloat)
    finishing = NormalDist(unhit - len(hidden) + misses, math.sqrt(misses))
    return finishing + _shots_to_find(hidden, len(waters.untried()) - round(finishing.mean))


def _shots_to_find(lengths: list[int], squares: int) -> NormalDist:
    """Until each of these ships has been hit once, by shots at random among so many squares."""
    still_hidden = [
        1 - math.prod(1 - (1 - shots / squares) ** length for length in lengths)
        for shots in range(squares)
    ]
    mean = sum(still_hidden)
    mean_square = sum((2 * shots + 1) * chance for shots, chance in enumerate(still_hidden))
    return NormalDist(mean, math.sqrt(max(0, mean_square - mean**2)))
