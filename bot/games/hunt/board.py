"""The hunt: the one grid, with the ships afloat beside it, and a window of it as buttons.

The window stays put during a turn. Between turns it goes to a ship that someone has left hit.
"""

from bot.games.board import Board, Input, Scene
from bot.games.pad import Pad
from bot.games.sea import aiming, grid
from bot.ui.words import lines
from rules.hunt.view import HuntView

_IN_TURN = "+"
"""A path is a square of the window, this sign, and the turn in which it was chosen."""


def _turn(view: HuntView) -> str:
    return str(sum(not shot.hit for shot in view.waters.shots))


def _corner(view: HuntView, path: str) -> int:
    square, _sign, turn = path.partition(_IN_TURN)
    corner, is_chosen = aiming.corner_at(square), square and turn in ("", _turn(view))
    return corner if is_chosen else aiming.nearest_hit(view.waters, corner)


class HuntBoard(Board[HuntView]):
    is_roomy = has_window = True
    has_private_view = False

    def draw(self, view: HuntView, scene: Scene) -> str:
        cells = grid.cells_of(view.waters)
        hulls = [f"<{'=' * (length - 2)}>" for length in view.waters.afloat]
        if scene.seat is None:
            return lines(grid.as_text(cells, beside=hulls), grid.legend())
        return grid.as_text(cells, _corner(view, scene.path), hulls)

    def choices(self, pad: Pad, view: HuntView, scene: Scene) -> Input:
        return aiming.choices(pad, view.waters, _corner(view, scene.path), _IN_TURN + _turn(view))


BOARD = HuntBoard()
