"""How the hunt looks: one sea, in which each hit bears the mark of whoever scored it."""

from collections import Counter

from bot.games.sea import sprites
from bot.games.sea.grid import sunk_in
from bot.games.sea.sprites import EMBER, FIRE, WRECK, centre
from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import LAST, SEAT_COLOURS, faded
from bot.pictures.materials import glow
from bot.pictures.picture import Picture, Turn
from bot.pictures.scores import score_line
from bot.pictures.shapes import Gradient, Way
from rules.battleship.fleet import STANDARD
from rules.battleship.grid import SIZE, read_square
from rules.game import Seat
from rules.hunt import GAME
from rules.hunt.view import HuntView

_CORNER, _PITCH = (46, 44), 56
_SEA = SIZE * _PITCH
_ON_THE_PAGE, _IN_CHAT = (632, 668), (632, 740)
_FLEET_Y, _SMALL_SHIP, _GAP = 632, 28, 14


@sprite
def _board(canvas: Canvas, size: tuple[int, int]) -> None:
    sprites.case(canvas, size)
    sprites.sea(canvas, _CORNER, _PITCH)


@sprite
def _hit(canvas: Canvas, seat: Seat) -> None:
    """Its ship is still afloat, so it burns."""
    glow(canvas, (0, 0), _PITCH * 0.62, EMBER, 0.9)
    canvas.disc((0, 0), _PITCH * 0.43, Gradient(EMBER, FIRE))
    canvas.disc((0, 0), 17, WRECK)
    canvas.mark((0, 0), GAME.side(seat), 12, SEAT_COLOURS[seat])


@sprite
def _wreck(canvas: Canvas, seat: Seat, is_ship_shown: bool) -> None:
    side, corner, mark = (31, 15, 11) if is_ship_shown else (_PITCH - 4, 8, 14)
    canvas.box((0, 0), side, side, WRECK, corner)
    canvas.mark((0, 0), GAME.side(seat), mark, SEAT_COLOURS[seat])


def _fleet(canvas: Canvas, afloat: tuple[int, ...]) -> None:
    """All five in a row, with those that are sunk struck out."""
    left = Counter(afloat)
    x = _CORNER[0] + (_SEA - sum(STANDARD) * _SMALL_SHIP - (len(STANDARD) - 1) * _GAP) // 2
    for length in sorted(STANDARD, reverse=True):
        width = length * _SMALL_SHIP
        at = x + width // 2, _FLEET_Y
        canvas.put(sprites.ship(length, True, _SMALL_SHIP), at)
        if left[length] <= 0:
            canvas.box(at, width + 2, _SMALL_SHIP, faded(sprites.CASE, 0.8), 8)
            canvas.mark(at, "X", 11, FIRE)
        left[length] -= 1
        x += width + _GAP


class HuntScene(Picture[HuntView]):
    has_own_ground = True

    def paint(self, canvas: Canvas, view: HuntView, last: Turn) -> None:
        waters, sunk = view.waters, sunk_in(view.waters)
        is_picture = canvas.layout is Layout.PICTURE
        canvas.size = _IN_CHAT if is_picture else _ON_THE_PAGE
        canvas.put(_board(canvas.size))
        for ship in waters.ships:
            berth = sprites.berth(ship, _CORNER, _PITCH)
            canvas.put(berth.sprite, berth.spot.at)
        for seat, shot in zip(view.shooters, waters.shots, strict=True):
            look = _hit(seat) if shot.hit else sprites.miss(_PITCH)
            if sunk >> shot.square & 1 or (shot.hit and not waters.afloat):
                look = _wreck(seat, bool(waters.ships))
            canvas.put(look, centre(_CORNER, _PITCH, shot.square))
        for square in map(read_square, last.moves[-1:]):
            canvas.frame(centre(_CORNER, _PITCH, square), _PITCH + 2, _PITCH + 2, LAST, 8, 4)
        _fleet(canvas, waters.afloat)
        canvas.put(sprites.squares(_PITCH), _CORNER)
        if is_picture:
            score_line(canvas, view.scores, GAME.sides)

    def way(self, view: HuntView, seat: Seat, move: str) -> Way:
        return Way((move,), puts=sprites.sights())
