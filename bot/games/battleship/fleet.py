"""A Battleship player's private screen: their fleet, and laying it out by hand."""

from dataclasses import replace

from bot.games.board import SetUp
from bot.games.pad import BoardAction, Pad
from bot.games.sea.grid import as_text, cells_of, legend
from bot.ui.picker import Picker, Stage
from bot.ui.screen import Screen, Style
from bot.ui.words import _, lines
from rules.battleship.fleet import free_placements
from rules.battleship.grid import NAMES, Ship
from rules.battleship.view import Waters


def fleet_screen(pad: Pad, waters: Waters, target: Waters, set_up: SetUp) -> Screen:
    fleet = lines(
        _("**Your fleet** · match {number}", number=pad.subject), as_text(cells_of(waters))
    )
    if set_up.is_ready or not set_up.is_open:
        shots = lines(_("**Your shots**"), as_text(cells_of(target))) if target.shots else ""
        turn = _("**It is your turn.** Fire on the main board.") if set_up.is_on_turn else ""
        return Screen(lines(fleet, shots, legend(), turn))
    number, _space, path = set_up.step.partition(" ")
    if number and int(number) < len(waters.ships):
        return _placing(pad, waters, int(number), path)
    controls = [
        # Translators: lays the pieces out at random.
        pad.button(_("Shuffle"), BoardAction.SHUFFLE),
        # Translators: the ships, one by one.
        pad.button(_("Place by hand"), BoardAction.ARRANGE, "0"),
        pad.button(_("Ready"), BoardAction.READY, style=Style.GREEN),
    ]
    return Screen(lines(fleet, _("Press **Ready** to keep this layout.")), [controls])


def _placing(pad: Pad, waters: Waters, index: int, path: str) -> Screen:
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
    grid = as_text(cells_of(replace(waters, ships=placed)))
    # In the places of the other screen's three, so that a double tap cannot land on Ready.
    controls = [
        pad.button(_("Previous"), BoardAction.ARRANGE, f"{index - 1}", disabled=not index),
        pad.button(_("Place the rest"), BoardAction.ARRANGE),
        pad.button(_("Ready"), BoardAction.READY, disabled=True),
    ]
    return Screen(lines(title, grid, ask), [*rows, controls])


def _stages(ship: Ship) -> tuple[Stage, ...]:
    bow, stern = NAMES[ship.bow], NAMES[ship.squares[-1]]
    # Translators: a button: the ship lies along a row (Across) or a column (Down).
    way = ("Across", _("Across")) if ship.along_row else ("Down", _("Down"))
    return (
        Stage(_("Which way does it lie?"), *way),
        Stage(_("In which row does it start?"), bow[0]),
        Stage(_("Which squares does it cover?"), f"{bow}–{stern}"),
    )
