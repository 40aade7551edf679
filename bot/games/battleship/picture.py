"""Battleship: both grids of shots for a spectator, and their own fleet for a player."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.games.battleship.grid import sunk_in
from bot.pictures.colours import INK, LABEL, LAST, PANEL, SIDES, blend
from bot.pictures.picture import WIDTH, Picture, Turn, listed
from bot.ui.words import _, ngettext, say
from rules.battleship import GAME
from rules.battleship.grid import NAMES, ROWS, SIZE, Ship
from rules.battleship.view import BattleshipView, Shot, Waters
from rules.game import SEATS, Seat

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_PITCH, _LEFT, _TOP, _MARGIN = 46, 46, 44, 14
_GRID = SIZE * _PITCH
_HALF = _TOP + _GRID
_ASIDE = (_LEFT + _GRID + WIDTH) // 2
_SEA, _SWELL = (28, 76, 124), (44, 100, 156)
_HULL, _FIRE, _WRECK = (164, 180, 204), (228, 60, 52), (12, 16, 28)
_MOST_LISTED = 10


class Aiming(BattleshipView):
    """Of this view only the grid that is being fired at is drawn, so that it fits a phone."""


def _shown(view: BattleshipView) -> list[Seat]:
    if isinstance(view, Aiming):
        return [1 - view.to_move]
    return [seat for seat in SEATS if view.waters[seat].ships] or list(SEATS)


def _shot(canvas: "Canvas", at: tuple[int, int], shot: Shot, is_wreck: bool = False) -> None:
    if shot.sank or is_wreck:
        canvas.box(at, 38, 38, _FIRE, 7)
        canvas.box(at, 32, 32, _WRECK, 4)
        if shot.sank:
            canvas.text(at, shot.sank, 26, INK)
    elif shot.hit:
        canvas.disc(at, 18, _FIRE)
        canvas.mark(at, "X", 11, INK)
    else:
        canvas.disc(at, 7, INK)


def _kind(shot: Shot) -> str:
    return "sunk" if shot.sank else "hit" if shot.hit else "miss"


def _grid(canvas: "Canvas", waters: Waters, top: int) -> None:
    def centre(square: int) -> tuple[int, int]:
        row, column = divmod(square, SIZE)
        return _LEFT + column * _PITCH + _PITCH // 2, top + row * _PITCH + _PITCH // 2

    x, y = _LEFT + _GRID // 2, top + _GRID // 2
    canvas.box((x, y), _GRID, _GRID, _SEA, 10)
    for index, letter in enumerate(ROWS):
        across, down = centre(index * (SIZE + 1))
        canvas.text((across, top - 19), index + 1, 25, LABEL)
        canvas.text((_LEFT - 22, down), letter, 25, LABEL)
        if index:
            canvas.box((across - _PITCH // 2, y), 2, _GRID, _SWELL)
            canvas.box((x, down - _PITCH // 2), _GRID, 2, _SWELL)
    for ship in waters.ships:
        (left, upper), (right, lower) = centre(ship.bow), centre(ship.squares[-1])
        middle = (left + right) // 2, (upper + lower) // 2
        canvas.box(middle, right - left + 38, lower - upper + 38, _HULL, 19)
        for square in ship.squares:
            canvas.disc(centre(square), 5, blend(_HULL, PANEL, 0.4))
    sunk = sunk_in(waters)
    for shot in waters.shots:
        _shot(canvas, centre(shot.square), shot, is_wreck=bool(sunk >> shot.square & 1))
    # Against the AI both shots arrive at once, so each grid marks its latest.
    for shot in waters.shots[-1:]:
        canvas.frame(centre(shot.square), _PITCH + 4, _PITCH + 4, LAST, 10, 5)


def _aside(canvas: "Canvas", waters: Waters, seat: Seat, top: int) -> None:
    canvas.mark((_ASIDE, top + 22), GAME.sides[seat], 24, SIDES[seat])
    if len(waters.afloat) > _MOST_LISTED:
        canvas.box((_ASIDE, top + 76), 86, 28, _HULL, 14)
        canvas.mark((_ASIDE - 26, top + 116), "X", 8, LABEL)
        canvas.text((_ASIDE + 12, top + 116), len(waters.afloat), 30, INK)
        return
    for row, length in enumerate(waters.afloat):
        at = _ASIDE, top + 76 + 38 * row
        canvas.box(at, min(14 + 18 * length, 116), 28, _HULL, 14)
        canvas.text(at, length, 23, PANEL)


def _span(ship: Ship) -> str:
    # Translators: from where to where a ship or a mill lies.
    return _("{start} to {end}", start=NAMES[ship.bow], end=NAMES[ship.squares[-1]])


class BattleshipPicture(Picture[BattleshipView]):
    def size(self, view: BattleshipView) -> tuple[int, int]:
        return WIDTH, len(_shown(view)) * (_HALF + _MARGIN)

    def paint(self, canvas: "Canvas", view: BattleshipView, last: Turn) -> None:
        for index, seat in enumerate(_shown(view)):
            top = _TOP + index * (_HALF + _MARGIN)
            _grid(canvas, view.waters[seat], top)
            _aside(canvas, view.waters[seat], seat, top)

    def sentences(self, view: BattleshipView) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        for seat in _shown(view):
            waters = view.waters[seat]
            afloat = (
                # Translators: so many ships.
                ngettext(
                    "{count} of length {length}", "{count} of length {length}", ships, length=length
                )
                for length, ships in Counter(waters.afloat).items()
            )
            # Translators: for a screen reader. Square (■) and Triangle (▲) are the two sides.
            yield _("Square's grid.") if seat else _("Triangle's grid.")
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


PICTURE = BattleshipPicture()
