"""The Dots grid in monospaced text. X draws single lines and O double; heavy ones are nobody's."""

from string import ascii_lowercase

from rules.dots.grid import FREE, NOBODY, Grid

SIDES = ("X", "O")
GLYPHS = ("X─│", "O═║")
_ACROSS = {FREE: " ", "x": "─", "o": "═", NOBODY: "━"}
_DOWN = {FREE: " ", "x": "│", "o": "║", NOBODY: "┃"}


def draw(grid: Grid, lines: str, boxes: str, columns: range, rows: range) -> str:
    """The part of the grid in these columns and rows, as roomy as a phone allows."""
    span = 3 if len(columns) <= 6 else 2 if len(columns) <= 8 else 1

    def side(column: int, row: int, lower: bool) -> str:
        return NOBODY if min(column, row) < 0 else lines[2 * (row * grid.width + column) + lower]

    def below(row: int) -> str:
        return "   ·" + "".join(_ACROSS[side(column, row, True)] * span + "·" for column in columns)

    def inside(row: int) -> str:
        cells = (
            boxes[row * grid.width + column].strip(FREE).upper().center(span)
            + _DOWN[side(column, row, False)]
            for column in columns
        )
        return f"{row + 1:>2} {_DOWN[side(columns[0] - 1, row, False)]}{''.join(cells)}"

    heading = "    " + " ".join(ascii_lowercase[column].center(span) for column in columns)
    text = [heading, below(rows[0] - 1)]
    for row in rows:
        text += [inside(row), below(row)]
    return "\n".join(line.rstrip() for line in (*text, "   X draws ─  O draws ═"))
