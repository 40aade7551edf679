"""What the shots so far show of a hidden fleet. Sets of squares have a bit for each."""

from rules.battleship.grid import placements
from rules.battleship.view import Waters


def wrecks(waters: Waters) -> int:
    """The squares that surely belong to sunk ships. Ships touch, so this takes deduction."""
    hits, choices = 0, []
    for shot in waters.shots:
        hits |= shot.hit << shot.square
        if shot.sank:
            masks = [ship.mask for ship in placements(shot.sank)]
            choices.append([mask for mask in masks if mask >> shot.square & 1 and not mask & ~hits])
    sure = [0] * len(choices)
    for _ in choices:
        before = list(sure)
        for index, masks in enumerate(choices):
            others = sum(sure) - sure[index]
            common = hits
            for mask in masks:
                if not mask & others:
                    common &= mask
            sure[index] = common
        if sure == before:
            break
    return sum(sure)


def open_hits(waters: Waters) -> int:
    """The hits that may belong to a ship that is still afloat."""
    hits = sum(1 << shot.square for shot in waters.shots if shot.hit)
    if hits.bit_count() == sum(shot.sank for shot in waters.shots):
        return 0
    return hits & ~wrecks(waters)


def beside_hits(waters: Waters) -> list[int]:
    hits = open_hits(waters)
    beside = 0
    for pair in placements(2):
        if pair.mask & hits:
            beside |= pair.mask
    return [square for square in waters.untried() if beside >> square & 1]
