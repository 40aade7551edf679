"""The Morris board in monospaced text. Pieces in a mill stand in brackets."""

from functools import cache

from rules.morris.board import LINKS, NAMES, POINTS, Points, each, in_mills

SIDES = ("B", "W")
_FILES = "abcdefg"
_MARGIN = 3


def _place(point: int) -> tuple[int, int]:
    file, rank = NAMES[point][0], NAMES[point][1]
    return 2 * (7 - int(rank)), _MARGIN + 4 * _FILES.index(file)


@cache
def _empty_board(variant: str) -> tuple[str, ...]:
    canvas = [list((" " if row % 2 else str(7 - row // 2)).ljust(29)) for row in range(13)]
    for link in LINKS[variant]:
        (top, start), (bottom, end) = sorted(map(_place, link))
        if top == bottom:
            canvas[top][start:end] = "─" * (end - start)
        elif start == end:
            for row in range(top, bottom):
                canvas[row][start] = "│"
        else:
            canvas[top + 1][(start + end) // 2] = "\\" if start < end else "/"
    for row, column in map(_place, POINTS):
        canvas[row][column] = "+"
    return tuple(map("".join, canvas))


def draw(pieces: tuple[Points, Points], hands: tuple[int, int], variant: str) -> str:
    canvas = [list(line) for line in _empty_board(variant)]
    for side, own in zip(SIDES, pieces, strict=True):
        milled = in_mills(own)
        for point in each(own):
            row, column = _place(point)
            canvas[row][column - 1 : column + 2] = (
                f"[{side}]" if milled >> point & 1 else f" {side} "
            )
    lines = ["".join(line).rstrip() for line in canvas]
    lines.append(" " * _MARGIN + "   ".join(_FILES))
    if any(hands):
        lines.append(f"In hand: {SIDES[0]} {hands[0]}  {SIDES[1]} {hands[1]}")
    return "\n".join(lines)
