"""A grid in words, for a screen reader."""

from collections import Counter
from collections.abc import Iterator

from bot.pictures.picture import listed
from bot.ui.words import _, ngettext
from rules.battleship.grid import NAMES, Ship
from rules.battleship.view import Shot, Waters


def _kind(shot: Shot) -> str:
    return "sunk" if shot.sank else "hit" if shot.hit else "miss"


def _span(ship: Ship) -> str:
    # Translators: from where to where a ship or a mill lies.
    return _("{start} to {end}", start=NAMES[ship.bow], end=NAMES[ship.squares[-1]])


def described(waters: Waters) -> Iterator[str]:
    afloat = (
        # Translators: so many ships.
        ngettext("{count} of length {length}", "{count} of length {length}", ships, length=length)
        for length, ships in Counter(waters.afloat).items()
    )
    yield _("Ships afloat: {ships}.", ships=listed(afloat))
    if waters.ships:
        yield _("Ships lie at {places}.", places=listed(map(_span, waters.ships)))
    shots = sorted(waters.shots, key=lambda shot: shot.square)
    hits, sinkings, misses = (
        " ".join(NAMES[shot.square] for shot in shots if _kind(shot) == kind)
        for kind in ("hit", "sunk", "miss")
    )
    if hits:
        yield _("Hits: {squares}.", squares=hits)
    if sinkings:
        yield _("Sinking hits: {squares}.", squares=sinkings)
    if misses:
        yield _("Misses: {squares}.", squares=misses)
