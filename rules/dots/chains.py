"""The open lines of a Dots position, and the chains that they form.

Lines and boxes are numbered from 0 among those still open. A box with two open sides is a link
of a chain, and a chain ends at a box with more, or closes into a loop. A line is safe if drawing
it gives nothing away.
"""

from typing import Final

from mypy_extensions import i64

NO_LINE: Final = -1
LINE_BITS: Final = 11
LINE_MASK: Final = (1 << LINE_BITS) - 1
_LOOP_RANK: Final = 4
_LONG_RANK: Final = 1024


class Chains:
    def __init__(self, pairs: list[tuple[int, int]], boxes: int, keys: list[int]) -> None:
        """Each line parts a pair of boxes, and has a random key that stands for it in `key`."""
        self.lines: i64 = len(pairs)
        self.key: i64 = 0
        self.last_cut_took: i64 = 0
        self._boxes: i64 = boxes
        self._keys = keys
        self._first = [pair[0] for pair in pairs]
        self._second = [pair[1] for pair in pairs]
        self._drawn = bytearray(len(pairs))
        self._sides: list[list[int]] = [[] for _ in range(boxes)]
        for line in range(len(pairs)):
            self._sides[self._first[line]].append(line)
            self._sides[self._second[line]].append(line)
        self._open = bytearray([len(sides) for sides in self._sides])
        self._trail: list[int] = []

    def drawn(self) -> i64:
        return len(self._trail)

    def draw(self, line: i64) -> i64:
        """Draw a line, and count the boxes that it closes."""
        first, second = self._first[line], self._second[line]
        self._drawn[line] = 1
        self._open[first] -= 1
        self._open[second] -= 1
        self.key ^= self._keys[line]
        self._trail.append(line)
        self.last_cut_took = int(self._open[first] == 0) + int(self._open[second] == 0)
        return self.last_cut_took

    def rewind(self, drawn: i64) -> None:
        """Rub out the latest lines, until only `drawn` are left."""
        while len(self._trail) > drawn:
            line = self._trail.pop()
            self._drawn[line] = 0
            self._open[self._first[line]] += 1
            self._open[self._second[line]] += 1
            self.key ^= self._keys[line]

    def _exit(self, box: i64, entrance: i64) -> i64:
        for line in self._sides[box]:
            if self._drawn[line] == 0 and line != entrance:
                return line
        return NO_LINE

    def _beyond(self, line: i64, box: i64) -> i64:
        return self._first[line] + self._second[line] - box

    def is_safe(self, line: i64) -> bool:
        return self._open[self._first[line]] > 2 and self._open[self._second[line]] > 2

    def safe_lines(self) -> list[int]:
        sides, drawn, first, second = self._open, self._drawn, self._first, self._second
        return [
            line
            for line in range(len(first))
            if drawn[line] == 0 and sides[first[line]] > 2 and sides[second[line]] > 2
        ]

    def openings(self) -> list[int]:
        """One line of each chain, the chain that is usually best to give away first.

        That is one box, two, three, a loop, then a longer chain. Two boxes are parted in the
        middle, so that they cannot be declined. No box may be on offer already.
        """
        seen = bytearray(self._boxes)
        ranked: list[int] = []
        for start in range(self._boxes):
            if self._open[start] != 2 or seen[start] != 0:
                continue
            seen[start] = 1
            length: i64 = 1
            opening = self._exit(start, NO_LINE)
            way_out: i64 = NO_LINE
            loop = False
            for _ in range(2):
                way_out = self._exit(start, way_out)
                line = way_out
                box = self._beyond(line, start)
                while self._open[box] == 2 and seen[box] == 0:
                    seen[box] = 1
                    length += 1
                    opening = line
                    line = self._exit(box, line)
                    box = self._beyond(line, box)
                loop = loop or box == start
            rank = length + (_LOOP_RANK if loop else _LONG_RANK if length > 3 else 0)
            ranked.append(rank << LINE_BITS | opening)
        ranked.sort()
        return [entry & LINE_MASK for entry in ranked]

    def give_away(self, line: i64) -> i64:
        """Draw an opening line, then take and count every box that it offers."""
        self.draw(line)
        return self._take_from(self._first[line]) + self._take_from(self._second[line])

    def _take_from(self, box: i64) -> i64:
        taken: i64 = 0
        while self._open[box] == 1:
            line = self._exit(box, NO_LINE)
            taken += self.draw(line)
            box = self._beyond(line, box)
        return taken

    def offer(self) -> tuple[i64, i64]:
        """The line that takes the next box, and the line that declines it if that may be wise.

        Only the last two boxes of a chain, or the last four of a loop, are worth declining:
        whoever takes them must open the next chain.
        """
        take: i64 = NO_LINE
        decline: i64 = NO_LINE
        take_is_loop = False
        several = False
        for box in range(self._boxes):
            if self._open[box] != 1:
                continue
            line = self._exit(box, NO_LINE)
            second = self._beyond(line, box)
            if self._open[second] != 2:
                return line, NO_LINE
            middle = self._exit(second, line)
            third = self._beyond(middle, second)
            is_loop = (
                self._open[third] == 2
                and self._open[self._beyond(self._exit(third, middle), third)] == 1
            )
            if self._open[third] <= 2 and not is_loop:
                return line, NO_LINE
            several = several or decline not in (NO_LINE, middle)
            # Of several, a chain is kept for last, since it is the cheaper to decline.
            if not take_is_loop:
                take, decline, take_is_loop = line, middle, is_loop
        return take, NO_LINE if several else decline

    def take_offer(self, line: i64) -> i64:
        """Take the box behind a line that `offer` gave, and the rest of its chain."""
        first = self._first[line]
        return self._take_from(first if self._open[first] == 1 else self._second[line])
