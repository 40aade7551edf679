"""The Martian Chess board in monospaced text, with each side's captures beside its zone."""

from rules.martianchess.board import EMPTY, FILES, HEIGHT, WIDTH

SIDES = ("▲", "■")
_WARNING = 10
"""How near the end by lack of captures has to be for the board to mention it."""


def _took(pieces: str) -> str:
    kinds = dict.fromkeys(pieces)
    return " ".join(f"{pieces.count(piece)}{piece.upper()}" for piece in kinds) or "nothing"


def draw(cells: str, captured: tuple[str, str], quiet: int, quiet_limit: int) -> str:
    notes = {7: f"{SIDES[1]} took", 6: _took(captured[1])}
    notes |= {3: f"{SIDES[0]} took", 2: _took(captured[0])}
    lines = []
    for rank in range(HEIGHT, 0, -1):
        row = cells[(rank - 1) * WIDTH : rank * WIDTH].replace(EMPTY, "·").upper()
        lines.append(f"{rank}  {'  '.join(row)}   {notes.get(rank, '')}".rstrip())
    lines.insert(HEIGHT // 2, "  ~~~~~~~~~~~~  canal")
    lines.append(f"   {'  '.join(FILES)}")
    if quiet and quiet_limit - quiet <= _WARNING:
        lines.append(f"No capture in {quiet} of {quiet_limit}")
    return "\n".join(lines)
