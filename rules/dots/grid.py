"""The boxes and lines of a Dots grid, and how they are written.

Boxes are numbered in reading order. Box n's right side is line 2n, and its lower side line 2n + 1.
"""

import re
from functools import cache
from string import ascii_lowercase

from rules.game import IllegalMove, UnreadableMove, quoted
from rules.phrases import phrase

SMALLEST, LARGEST = 2, len(ascii_lowercase)
FREE, NOBODY = ".", "#"
MARKS = ("x", "o", "t", "s", "d", "a")
"""Each seat's letter in a position. The last four are triangle, square, diamond and asterisk."""
_LINE = re.compile(r"(?:([a-z])([0-9]{1,3})|([0-9]{1,3})([a-z]))-?([rdlu])")


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        boxes = range(width * height)
        self.boxes_beside = {
            line: (box, neighbour)
            for box in boxes
            for line, neighbour in ((2 * box, box + 1), (2 * box + 1, box + width))
            if (neighbour in boxes if line % 2 else neighbour % width)
        }
        """The two boxes that each inner line parts. The border is not in it."""
        self.names = {line: self.box_name(line // 2) + "rd"[line % 2] for line in self.boxes_beside}
        self.sides: list[list[int]] = [[] for _ in boxes]
        """The inner lines around each box."""
        for line, pair in self.boxes_beside.items():
            for box in pair:
                self.sides[box].append(line)

    def box_name(self, box: int) -> str:
        row, column = divmod(box, self.width)
        return f"{ascii_lowercase[column]}{row + 1}"

    def open_sides(self, lines: str, box: int) -> int:
        return sum(lines[line] == FREE for line in self.sides[box])

    def read_line(self, text: str) -> int:
        found = _LINE.fullmatch(text)
        if not found:
            raise UnreadableMove(
                phrase(
                    "{text} is not a line; write a box, then r, d, l or u, as in b2r",
                    text=quoted(text),
                )
            )
        column = ascii_lowercase.index(found[1] or found[4])
        row, side = int(found[2] or found[3]) - 1, found[5]
        if not (column < self.width and 0 <= row < self.height):
            last = self.box_name(self.width * self.height - 1)
            raise IllegalMove(
                phrase(
                    "{box} is off the grid, which runs from a1 to {last}", box=text[:-1], last=last
                )
            )
        box = row * self.width + column - {"l": 1, "u": self.width}.get(side, 0)
        line = 2 * box + (side in "du")
        if line not in self.names:
            raise IllegalMove(phrase("{text} is on the border, which is already drawn", text=text))
        return line


@cache
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
