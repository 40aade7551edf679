"""Battleship grids in monospaced text."""

from rules.battleship.grid import ROWS, SIZE, SQUARES
from rules.battleship.view import BattleshipView, Waters

LEGEND = "o miss  X hit  # sunk"
SHIP = ("▲", "■")


def draw_waters(waters: Waters, seat: int) -> str:
    cells = ["·"] * len(SQUARES)
    for ship in waters.ships:
        for square in ship.squares:
            cells[square] = SHIP[seat]
    for shot in waters.shots:
        cells[shot.square] = "#" if shot.sank else "X" if shot.hit else "o"
    rows = (f"{row} {' '.join(cells[n * SIZE : (n + 1) * SIZE])}" for n, row in enumerate(ROWS))
    return "\n".join(("  1 2 3 4 5 6 7 8 9 10", *rows))


def _afloat(waters: Waters) -> str:
    if len(waters.afloat) > 7:
        return f"{len(waters.afloat)} ships"
    return " ".join(map(str, waters.afloat)) or "none"


def draw(view: BattleshipView) -> str:
    grids = (
        f"{SHIP[seat]} afloat: {_afloat(view.waters[seat])}\n{draw_waters(view.waters[seat], seat)}"
        for seat in (0, 1)
    )
    return "\n\n".join(grids) + f"\n{LEGEND}"
