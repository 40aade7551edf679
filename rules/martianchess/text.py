"""The Martian Chess board in monospaced text, with each side's captures beside its zone."""

from collections.abc import Sequence

from rules.martianchess.board import EMPTY, FILES, HEIGHT, LAYOUTS, WIDTH

SIDES = ("▲", "■", "◆", "★")
_WARNING = 10
"""How near the end by lack of captures has to be for the board to mention it."""


def _took(pieces: str) -> str:
    kinds = dict.fromkeys(pieces)
    return " ".join(f"{pieces.count(piece)}{piece.upper()}" for piece in kinds) or "nothing"


def draw(cells: str, captured: tuple[str, ...], totals: Sequence[int]) -> str:
    """`totals` are those of the teams, if there are any."""
    shown = cells.replace(EMPTY, "·").upper()
    return "\n".join(
        _for_two(shown, captured) if len(captured) == 2 else _for_four(shown, captured, totals)
    )


def warning(quiet: int, quiet_limit: int) -> str:
    """A last line, once the end by lack of captures is near."""
    is_near = quiet and quiet_limit - quiet <= _WARNING
    return f"\nNo capture in {quiet} of {quiet_limit}" if is_near else ""


def _for_two(cells: str, captured: tuple[str, ...]) -> list[str]:
    notes = {7: f"{SIDES[1]} took", 6: _took(captured[1])}
    notes |= {3: f"{SIDES[0]} took", 2: _took(captured[0])}
    lines = []
    for rank in range(HEIGHT, 0, -1):
        row = cells[(rank - 1) * WIDTH : rank * WIDTH]
        lines.append(f"{rank}  {'  '.join(row)}   {notes.get(rank, '')}".rstrip())
    lines.insert(HEIGHT // 2, "  ~~~~~~~~~~~~  canal")
    return [*lines, f"   {'  '.join(FILES)}"]


def _for_four(cells: str, captured: tuple[str, ...], totals: Sequence[int]) -> list[str]:
    """Each side's mark stands beside its quarter."""
    layout, lines = LAYOUTS[4], []
    for rank, row in zip(range(HEIGHT, 0, -1), layout.rows, strict=True):
        pieces = " ".join(cells[square] for square in row)
        left, right = (SIDES[layout.owners[row[end]]] if rank in (2, 7) else " " for end in (0, -1))
        lines.append(f"{left} {rank}  {pieces[:7]} ~ {pieces[8:]}  {right}".rstrip())
    lines.insert(HEIGHT // 2, "     " + "~" * 17)
    lines.append("     a b c d   e f g h")
    lines += [f"{side} took {_took(pieces)}" for side, pieces in zip(SIDES, captured, strict=True)]
    return lines + [f"Team {SIDES[n]} {SIDES[n + 2]} has {total}" for n, total in enumerate(totals)]
