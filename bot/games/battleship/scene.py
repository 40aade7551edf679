"""How Battleship looks: both grids, with the one that matters to the viewer the larger."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.games.sea import sprites
from bot.games.sea.grid import sunk_in
from bot.games.sea.sprites import centre
from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import INK, LAST, SIDES
from bot.pictures.picture import Picture, Turn
from bot.pictures.shapes import Berth, Point, Way
from rules.battleship import GAME
from rules.battleship.grid import placements
from rules.battleship.view import BattleshipView, Waters
from rules.game import Seat

_SMALL_SHIP, _ROSTER_ROW = 20, 26


class Aiming(BattleshipView):
    """Its picture is mostly the grid that is being fired at, so that it fits a phone."""


class _Grid(NamedTuple):
    corner: Point
    pitch: int
    roster: Point = (0, 0)
    """Where its side's mark is, with the ships that are afloat after it."""
    roster_room: tuple[int, int] = (0, 0)
    """How wide they may be, and in how many rows."""


class _Plan(NamedTuple):
    size: tuple[int, int]
    grids: tuple[_Grid, ...]


_PHONE = _Plan(
    (572, 826),
    (_Grid((44, 44), 50, (322, 584), (200, 3)), _Grid((44, 560), 24, (322, 730), (200, 3))),
)
_SIDE_BY_SIDE = _Plan(
    (1120, 626),
    (_Grid((592, 44), 50, (608, 580), (460, 1)), _Grid((44, 44), 50, (60, 580), (460, 1))),
)
_STACKED = _Plan(
    (640, 980),
    (_Grid((44, 44), 44, (514, 62), (104, 12)), _Grid((44, 520), 44, (514, 538), (104, 12))),
)
_INSET = _Plan(
    (770, 534),
    (_Grid((44, 44), 46, (536, 58), (190, 3)), _Grid((524, 284), 22, (536, 200), (190, 3))),
)
_LONE = _Plan((572, 626), (_Grid((44, 44), 50, (60, 580), (460, 1)),))
_SET_UP = _Plan((572, 576), (_Grid((44, 44), 50),))


def _only_fleet(view: BattleshipView) -> Seat | None:
    seats = [seat for seat in (0, 1) if view.waters[seat].ships]
    return seats[0] if len(seats) == 1 else None


def shown_of(view: BattleshipView, seat: Seat) -> Waters:
    """Whoever aims is shown the shots at their own grid, but not their ships."""
    is_aimer = isinstance(view, Aiming) and seat == view.to_move
    return replace(view.waters[seat], ships=()) if is_aimer else view.waters[seat]


def in_order(view: BattleshipView) -> tuple[Seat, ...]:
    """The grids of a picture, the more important first. A side that never had ships has none."""
    first = 1 - view.to_move if isinstance(view, Aiming) else _only_fleet(view) or 0
    waters = view.waters
    return tuple(seat for seat in (first, 1 - first) if waters[seat].afloat or waters[seat].shots)


def _arranged(canvas: Canvas, view: BattleshipView) -> tuple[_Plan, tuple[Seat, ...]]:
    own = canvas.viewer or 0
    if canvas.layout is not Layout.SET_UP and len(seats := in_order(view)) == 1:
        return _LONE, seats
    match canvas.layout:
        case Layout.SET_UP:
            return _SET_UP, (own,)
        case Layout.WIDE:
            return _SIDE_BY_SIDE, (1 - own, own)
        case Layout.TALL:
            return _STACKED if canvas.viewer is None else _PHONE, (1 - own, own)
    is_one_sided = isinstance(view, Aiming) or _only_fleet(view) is not None
    return _INSET if is_one_sided else _STACKED, in_order(view)


@sprite
def _board(canvas: Canvas, plan: _Plan) -> None:
    sprites.case(canvas, plan.size)
    for grid in plan.grids:
        sprites.sea(canvas, grid.corner, grid.pitch)


@cache
def _berths(length: int) -> list[Berth]:
    return [sprites.berth(ship, *_SET_UP.grids[0][:2]) for ship in placements(length)]


def _waters(canvas: Canvas, waters: Waters, grid: _Grid) -> None:
    corner, pitch, sunk = grid.corner, grid.pitch, sunk_in(waters)
    for ship in waters.ships:
        berth = sprites.berth(ship, corner, pitch)
        canvas.put(berth.sprite, berth.spot.at)
    for shot in waters.shots:
        if shot.sank or sunk >> shot.square & 1:
            look = sprites.wreck(pitch, shot.sank)
        else:
            look = sprites.hit(pitch) if shot.hit else sprites.miss(pitch)
        canvas.put(look, centre(corner, pitch, shot.square))
    # Against the AI both shots arrive at once, so each grid marks its latest.
    for shot in waters.shots[-1:]:
        canvas.frame(centre(corner, pitch, shot.square), pitch + 2, pitch + 2, LAST, 8, 4)


def _roster(canvas: Canvas, afloat: tuple[int, ...], seat: Seat, grid: _Grid) -> None:
    (left, top), (width, rows) = grid.roster, grid.roster_room
    canvas.mark((left, top), GAME.sides[seat], 13, SIDES[seat])
    left, top = (left - 12, top + 40) if rows > 3 else (left + 24, top)
    places, x, row = [], 0, 0
    for length in afloat:
        if x + length * _SMALL_SHIP > width:
            x, row = 0, row + 1
        places.append((left + x + length * _SMALL_SHIP // 2, top + row * _ROSTER_ROW))
        x += length * _SMALL_SHIP + 6
    if row < rows and max(afloat, default=0) * _SMALL_SHIP <= width:
        for length, at in zip(afloat, places, strict=True):
            canvas.put(sprites.ship(length, True, _SMALL_SHIP), at)
    else:
        canvas.put(sprites.ship(3, True, _SMALL_SHIP), (left + 30, top))
        canvas.text((left + 86, top), len(afloat), 28, INK)


class BattleshipScene(Picture[BattleshipView]):
    layouts = (Layout.TALL, Layout.WIDE)
    has_own_ground = True

    def paint(self, canvas: Canvas, view: BattleshipView, last: Turn) -> None:
        plan, seats = _arranged(canvas, view)
        canvas.size = plan.size
        canvas.put(_board(plan))
        if plan is _SET_UP:
            for ship in view.waters[seats[0]].ships:
                canvas.movable(sprites.berth(ship, *plan.grids[0][:2]), _berths(ship.length))
            return
        for seat, grid in zip(seats, plan.grids, strict=True):
            _waters(canvas, shown_of(view, seat), grid)
            _roster(canvas, view.waters[seat].afloat, seat, grid)
            if seat != view.to_move:
                canvas.put(sprites.squares(grid.pitch), grid.corner)

    def way(self, view: BattleshipView, seat: Seat, move: str) -> Way:
        return Way((move,), puts=sprites.sights())
