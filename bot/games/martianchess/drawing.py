"""The board of Martian Chess in a message: in emojis, or until they are there, in letters."""

from collections.abc import Mapping

from bot.games.martianchess import tiles
from bot.games.martianchess.tiles import Mark
from bot.ui.words import _, lines, monospaced
from rules.martianchess.board import HEIGHT, NAMES, WIDTH
from rules.martianchess.state import MartianChessState
from rules.martianchess.text import SIDES

_BRACKETS = {Mark.NONE: "  ", Mark.LAST: "[]", Mark.CHOSEN: "()", Mark.TARGET: "><"}


def _notes(view: MartianChessState) -> dict[str, str]:
    """By rank. They stand beside it, where no font can push a square out of line."""
    if view.players > 2:
        return {}
    return {
        "8": SIDES[1],
        # Translators: beside the board: letter, name and points. Q stays. At most 14 characters.
        "6": _("Q queen, 3"),
        # Translators: the same; D stays. At most 14 characters.
        "5": _("D drone, 2"),
        # Translators: the same; P stays. At most 14 characters.
        "4": _("P pawn, 1"),
        "1": SIDES[0],
    }


def in_letters(view: MartianChessState, marks: dict[int, Mark]) -> str:
    def across(cells: list[str], canal: str) -> str:
        return canal.join(filter(None, ("".join(cells[:WIDTH]), "".join(cells[WIDTH:]))))

    notes, files, rows = _notes(view), view.layout.files, []
    for row in view.layout.rows:
        cells = [view.cells[n].upper().join(_BRACKETS[marks.get(n, Mark.NONE)]) for n in row]
        rank = NAMES[row[0]][1]
        rows.append(f"{rank} {across(cells, '~')}  {notes.get(rank, '')}".rstrip())
    rows.insert(HEIGHT // 2, "  " + across(["~~~"] * len(files), "~"))
    rows.append("  " + across([f" {file} " for file in files], " ").rstrip())
    if view.players > 2:
        above, below = (f"{SIDES[left]:>9}{SIDES[right]:>12}" for left, right in ((2, 3), (1, 0)))
        rows = [above, *rows, below]
    return monospaced(lines(*rows))


def in_emojis(view: MartianChessState, emojis: Mapping[str, str], marks: dict[int, Mark]) -> str:
    """Each rank is a heading, in which Discord draws emojis larger."""
    notes, rows = _notes(view), []
    for row in view.layout.rows:
        names = [tiles.name_of(n, view.cells[n], marks.get(n, Mark.NONE)) for n in row]
        rank, gap = NAMES[row[0]][1], " "
        if view.players > 2:  # Nine fit a phone only without gaps.
            names.insert(WIDTH, tiles.canal_at(rank))
            gap = ""
        rows.append(f"## {gap.join(emojis[name] for name in names)} {notes.get(rank, '')}".rstrip())
    return lines(*rows)
