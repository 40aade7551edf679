"""Battleship: the public grids of shots, and each player's private fleet."""

from dataclasses import replace

from bot.boards.board import Board
from bot.boards.picker import Picker, Stage
from bot.boards.screen import Screen, Style, monospaced
from bot.boards.tap import Action, button
from bot.store.match import Match, Status
from rules.battleship.fleet import free_placements
from rules.battleship.grid import NAMES, Ship
from rules.battleship.text import LEGEND, draw, draw_waters
from rules.battleship.view import BattleshipView, Waters
from rules.game import Seat


class BattleshipBoard(Board[BattleshipView]):
    secret_label = "My fleet"

    def draw(self, view: BattleshipView) -> str:
        return monospaced(draw(view))

    def routes(self, view: BattleshipView) -> list[tuple[str, tuple[Stage, ...]]]:
        grid = ("upper", "lower")[1 - view.to_move]
        return [
            (move, (Stage(f"pick a row of the {grid} grid", move[0]), Stage("fire", move)))
            for move in view.legal_moves()
        ]

    def secret(self, match: Match, view: BattleshipView, seat: Seat, step: str) -> Screen:
        waters = view.waters[seat]
        title = f"**Your fleet** · match {match.id}"
        grid = draw_waters(waters, seat)
        if match.status is not Status.SETUP:
            grid += f"\n{LEGEND}"
            return Screen(f"{title}\n{monospaced(grid)}\nFire from the main board.")
        if seat in match.agreed:
            return Screen(f"{title}\n{monospaced(grid)}\nReady. Play starts when your opponent is.")
        number, _, path = step.partition(" ")
        if number and int(number) < len(waters.ships):
            return _placing(match, waters, seat, int(number), path)
        controls = [
            button(match, "Shuffle", Action.SHUFFLE),
            button(match, "Place by hand", Action.ARRANGE, "0"),
            button(match, "Ready", Action.READY, style=Style.GREEN),
        ]
        return Screen(
            f"{title}\n{monospaced(grid)}\nPress **Ready** to keep this layout.", [controls]
        )


def _placing(match: Match, waters: Waters, seat: Seat, index: int, path: str) -> Screen:
    """Ships are placed in order, and only those placed so far are drawn or in the way."""
    placed, length = waters.ships[:index], waters.ships[index].length
    ask, rows = Picker(
        [(str(ship), _stages(ship)) for ship in free_placements(length, placed)],
        lambda label, ship: button(match, label, Action.PLACE, f"{index} {ship}", Style.BLUE),
        lambda label, to: button(match, label, Action.ARRANGE, f"{index} {to}", Style.BLUE),
    ).at(path)
    title = f"**Ship {index + 1} of {len(waters.ships)}**, {length} long"
    grid = monospaced(draw_waters(replace(waters, ships=placed), seat))
    finish = button(match, "Place the rest for me", Action.ARRANGE)
    previous = [button(match, "Previous ship", Action.ARRANGE, f"{index - 1}")] if index else []
    return Screen(f"{title}\n{grid}\n{ask}", [*rows, [*previous, finish]])


def _stages(ship: Ship) -> tuple[Stage, ...]:
    bow, stern = NAMES[ship.bow], NAMES[ship.squares[-1]]
    return (
        Stage("Which way does it lie?", "Across" if ship.along_row else "Down"),
        Stage("In which row does it start?", bow[0]),
        Stage("Which squares does it cover?", f"{bow}–{stern}"),
    )
