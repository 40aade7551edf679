"""Battleship: both grids, with a window of the one that is fired at as buttons."""

from bot.games.battleship.fleet import fleet_screen
from bot.games.battleship.scene import Aiming
from bot.games.board import Board, Input, Scene, SetUp
from bot.games.pad import Pad
from bot.games.sea import aiming, grid
from bot.ui.screen import Screen
from bot.ui.words import _, lines
from rules.battleship import GAME
from rules.battleship.view import BattleshipView
from rules.game import Seat, View


class BattleshipBoard(Board[BattleshipView]):
    is_roomy = has_window = True

    def draw(self, view: BattleshipView, scene: Scene) -> str:
        if scene.seat is None:
            return lines(*(_named(view, scene, seat) for seat in (0, 1)), grid.legend())
        target, corner = 1 - scene.seat, aiming.corner_at(scene.path)
        if not scene.players:
            return grid.as_text(grid.cells_of(view.waters[target]), corner)
        return grid.side_by_side([*map(grid.cells_of, view.waters)], target, corner)

    def pictured(self, view: BattleshipView, scene: Scene) -> View:
        return view if scene.seat is None else Aiming(view.waters, scene.seat, view.over)

    def standing(self, view: BattleshipView, seat: Seat) -> str:
        return grid.afloat_in(view.waters[seat])

    def choices(self, pad: Pad, view: BattleshipView, scene: Scene) -> Input:
        target = 1 - (scene.seat or 0)
        asked = aiming.choices(pad, view.waters[target], aiming.corner_at(scene.path))
        if not scene.players:
            return asked
        # Translators: follows “Ada to move:”.
        return asked._replace(ask=_("fire at {side}", side=scene.players[target]))

    def secret_label(self) -> str:
        # Translators: a button. At most 80 characters.
        return _("My fleet")

    def secret(
        self, pad: Pad, view: BattleshipView, text: str, seat: Seat, set_up: SetUp
    ) -> Screen:
        return fleet_screen(pad, view.waters[seat], view.waters[1 - seat], set_up)


def _side(scene: Scene, seat: Seat) -> str:
    return " ".join((GAME.sides[seat], *scene.players[seat : seat + 1]))


def _named(view: BattleshipView, scene: Scene, owner: Seat) -> str:
    title = _("**The waters of {side}**", side=_side(scene, owner))
    return lines(title, grid.as_text(grid.cells_of(view.waters[owner])))


BOARD = BattleshipBoard()
