"""The Dots grid in monospaced text. Each side has its own kind of line; heavy ones are nobody's."""

from string import ascii_lowercase

from rules.dots.grid import FREE, MARKS, NOBODY, Grid

SIDES = ("X", "O", "▲", "■", "◆", "★")
_OWNER = dict(zip((FREE, NOBODY, *MARKS), ("", "", *SIDES), strict=True))
_ACROSS = dict(zip(_OWNER, " ━─═^~+*", strict=True))
_DOWN = dict(zip(_OWNER, " ┃│║^~+*", strict=True))
GLYPHS = tuple(_OWNER[mark] + _ACROSS[mark] + _DOWN[mark] for mark in MARKS)


def draw(grid: Grid, lines: str, boxes: str, players: int) -> str:
    """As roomy as a phone allows."""
    columns = range(grid.width)
    span = 3 if grid.width <= 6 else 2 if grid.width <= 8 else 1

    def side(column: int, row: int, lower: bool) -> str:
        return NOBODY if min(column, row) < 0 else lines[2 * (row * grid.width + column) + lower]

    def below(row: int) -> str:
        return "   ·" + "".join(_ACROSS[side(column, row, True)] * span + "·" for column in columns)

    def inside(row: int) -> str:
        cells = (
            _OWNER[boxes[row * grid.width + column]].center(span) + _DOWN[side(column, row, False)]
            for column in columns
        )
        return f"{row + 1:>2} {_DOWN[NOBODY]}{''.join(cells)}"

    heading = "    " + " ".join(ascii_lowercase[column].center(span) for column in columns)
    text = [heading, below(-1)]
    for row in range(grid.height):
        text += [inside(row), below(row)]
    pens = [f"{_OWNER[mark]} draws {_ACROSS[mark]}" for mark in MARKS[:players]]
    text += ["   " + "  ".join(pens[first : first + 2]) for first in range(0, players, 2)]
    return "\n".join(line.rstrip() for line in text)
