"""Battleship: the public grids of shots, and each player's private fleet."""

from dataclasses import replace

from bot.games.board import Board, BoardAction, Pad, SetUp
from bot.ui.picker import Picker, Route, Stage
from bot.ui.screen import Screen, Style
from bot.ui.words import _, lines, monospaced
from rules.battleship.fleet import free_placements
from rules.battleship.grid import NAMES, Ship
from rules.battleship.text import LEGEND, draw, draw_waters
from rules.battleship.view import BattleshipView, Waters
from rules.game import Seat


class BattleshipBoard(Board[BattleshipView]):
    def draw(self, view: BattleshipView) -> str:
        return monospaced(draw(view))

    def routes(self, view: BattleshipView) -> list[Route]:
        upper, lower = _("pick a row of the upper grid"), _("pick a row of the lower grid")
        ask, fire = upper if view.to_move else lower, _("fire")
        return [(move, (Stage(ask, move[0]), Stage(fire, move))) for move in view.legal_moves()]

    def secret_label(self) -> str:
        return _("My fleet")

    def secret(
        self, pad: Pad, view: BattleshipView, text: str, seat: Seat, set_up: SetUp
    ) -> Screen:
        waters = view.waters[seat]
        title = _("**Your fleet** · match {number}", number=pad.subject)
        grid = draw_waters(waters, seat)
        if not set_up.is_open:
            shots = monospaced(lines(grid, LEGEND))
            return Screen(lines(title, shots, _("Fire from the main board.")))
        if set_up.is_ready:
            return Screen(
                lines(title, monospaced(grid), _("Ready. Play starts when your opponent is."))
            )
        number, _space, path = set_up.step.partition(" ")
        if number and int(number) < len(waters.ships):
            return _placing(pad, waters, seat, int(number), path)
        controls = [
            pad.button(_("Shuffle"), BoardAction.SHUFFLE),
            pad.button(_("Place by hand"), BoardAction.ARRANGE, "0"),
            pad.button(_("Ready"), BoardAction.READY, style=Style.GREEN),
        ]
        ask = _("Press **Ready** to keep this layout.")
        return Screen(lines(title, monospaced(grid), ask), [controls])


def _placing(pad: Pad, waters: Waters, seat: Seat, index: int, path: str) -> Screen:
    """Ships are placed in order, and only those placed so far are drawn or in the way."""
    placed, length = waters.ships[:index], waters.ships[index].length
    ask, rows = Picker(
        [(str(ship), _stages(ship)) for ship in free_placements(length, placed)],
        lambda label, ship: pad.button(label, BoardAction.PLACE, f"{index} {ship}", Style.BLUE),
        lambda label, to: pad.button(label, BoardAction.ARRANGE, f"{index} {to}", Style.BLUE),
    ).at(path)
    title = _(
        "**Ship {number} of {ships}**, {length} long",
        number=index + 1,
        ships=len(waters.ships),
        length=length,
    )
    grid = monospaced(draw_waters(replace(waters, ships=placed), seat))
    previous = pad.button(_("Previous ship"), BoardAction.ARRANGE, f"{index - 1}")
    finish = pad.button(_("Place the rest for me"), BoardAction.ARRANGE)
    return Screen(lines(title, grid, ask), [*rows, [previous, finish] if index else [finish]])


def _stages(ship: Ship) -> tuple[Stage, ...]:
    bow, stern = NAMES[ship.bow], NAMES[ship.squares[-1]]
    way = ("Across", _("Across")) if ship.along_row else ("Down", _("Down"))
    return (
        Stage(_("Which way does it lie?"), *way),
        Stage(_("In which row does it start?"), bow[0]),
        Stage(_("Which squares does it cover?"), f"{bow}–{stern}"),
    )


BOARD = BattleshipBoard()
