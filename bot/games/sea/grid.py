"""A Battleship grid as text. It is plain ASCII, which lines up in every font."""

from collections.abc import Sequence

from bot.ui.words import _, lines, monospaced, ngettext, small
from rules.battleship.grid import ROWS, SIZE, SQUARES
from rules.battleship.view import Waters
from rules.battleship.wrecks import wrecks

UNTRIED, MISS, HIT, SUNK, SHIP = ".", "o", "X", "#", "S"
WINDOW_ROWS, WINDOW_COLUMNS = 4, SIZE // 2
"""With a fifth row of buttons, the grids and the turn would not fit a small phone."""
_MOST_LENGTHS = 7


def sunk_in(waters: Waters) -> int:
    """The squares of sunk ships, as far as the viewer can know them."""
    if not waters.ships:
        return wrecks(waters)
    hits = sum(1 << shot.square for shot in waters.shots)
    return sum(ship.mask for ship in waters.ships if not ship.mask & ~hits)


def cells_of(waters: Waters) -> list[str]:
    cells, sunk = [UNTRIED] * len(SQUARES), sunk_in(waters)
    for ship in waters.ships:
        for square in ship.squares:
            cells[square] = SHIP
    for shot in waters.shots:
        cells[shot.square] = SUNK if sunk >> shot.square & 1 else HIT if shot.hit else MISS
    return cells


def _in_window(row: int, corner: int) -> bool:
    return 0 <= row - corner // SIZE < WINDOW_ROWS


def as_text(cells: list[str], corner: int | None = None, beside: Sequence[str] = ()) -> str:
    """With the window that starts at `corner` in brackets, and notes `beside` its first rows."""
    rows = []
    for number, letter in enumerate(ROWS):
        row = [*f"{letter} {' '.join(cells[number * SIZE : (number + 1) * SIZE])} "]
        if corner is not None and _in_window(number, corner):
            left = 1 + 2 * (corner % SIZE)
            row[left], row[left + 2 * WINDOW_COLUMNS] = "[", "]"
        rows.append("  ".join(("".join(row), *beside[number : number + 1])).rstrip())
    return monospaced(lines("  1 2 3 4 5 6 7 8 9 10", *rows))


def side_by_side(grids: list[list[str]], target: int, corner: int) -> str:
    """Both in a phone's width, with the rows' letters between them. `target` has the window."""

    def row_of(grid: int, number: int) -> str:
        cells = "".join(grids[grid][number * SIZE : (number + 1) * SIZE])
        row = [*f" {cells[:WINDOW_COLUMNS]} {cells[WINDOW_COLUMNS:]} "]
        if grid == target and _in_window(number, corner):
            left = WINDOW_COLUMNS + 1 if corner % SIZE else 0
            row[left], row[left + WINDOW_COLUMNS + 1] = "[", "]"
        return "".join(row)

    rows = (f"{row_of(0, n)} {letter} {row_of(1, n)}".rstrip() for n, letter in enumerate(ROWS))
    return monospaced(lines(" 12345 678910    12345 678910", *rows))


def afloat_in(waters: Waters) -> str:
    if 0 < len(afloat := waters.afloat) <= _MOST_LENGTHS:
        # Translators: of ships that are not sunk.
        return _("afloat: **{lengths}**", lengths=" ".join(map(str, afloat)))
    return ngettext("**{count}** ship afloat", "**{count}** ships afloat", len(afloat))


def legend() -> str:
    # Translators: a legend. S, o, X and # are the signs on the grid, and stay.
    return small(_("S ship · o miss · X hit · # sunk"))
