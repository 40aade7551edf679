"""The rules of Dots and Boxes."""

from dataclasses import dataclass, replace
from typing import Self

from rules import position
from rules.dots.grid import FREE, LARGEST, MARKS, NOBODY, SMALLEST, Grid, grid_of
from rules.dots.layouts import laid_out
from rules.dots.text import draw
from rules.game import IllegalMove, Outcome, Reason, Remarks, Seat, State, Step
from rules.phrases import InputError, phrase

REMARKS = Remarks(box=lambda: phrase("takes a box"), two_boxes=lambda: phrase("takes two boxes"))
_BY_BOXES_CLOSED = ("", REMARKS.make("box"), REMARKS.make("two_boxes"))
_EXAMPLE = ".x.../.o./...#. x"


@dataclass(frozen=True)
class DotsState(State):
    width: int
    height: int
    lines: str
    """Who drew each line, by its number in the grid. The border is nobody's."""
    boxes: str
    to_move: Seat = 0
    players: int = 2

    @classmethod
    def start(
        cls, width: int = 5, height: int = 7, layout: str = "empty", players: int = 2
    ) -> Self:
        lines = laid_out(grid_of(width, height), layout)
        return cls(width, height, lines, FREE * width * height, players=players)

    @classmethod
    def from_position(cls, words: list[str], players: int = 2) -> Self:
        """Rows of boxes with the lines between them alternate with rows of the lines below."""
        board, mover = position.fields(words, 1, ("x",), _EXAMPLE)
        rows = board.split("/")
        width, height = (len(rows[0]) + 1) // 2, (len(rows) + 1) // 2
        if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
            raise InputError(
                phrase(
                    "a grid has {smallest} to {largest} boxes a side, as in {example}",
                    smallest=SMALLEST,
                    largest=LARGEST,
                    example=_EXAMPLE,
                )
            )
        marks = MARKS[:players]
        position.grid(board, ([2 * width - 1, width] * height)[:-1], "".join(marks) + "#.")
        lines = "".join(
            right + lower
            for row, below in zip(rows[::2], [*rows[1::2], NOBODY * width], strict=True)
            for right, lower in zip(row[1::2] + NOBODY, below, strict=True)
        )
        boxes = "".join(row[::2] for row in rows[::2])
        state = cls(width, height, lines, boxes, position.seat(mover, marks), players)
        state._check_possible()
        return state

    def _check_possible(self) -> None:
        grid = self.grid
        for box, owner in enumerate(self.boxes):
            sides = {self.lines[line] for line in grid.sides[box]}
            if FREE in sides and owner != FREE:
                raise InputError(
                    phrase("the box {box} is taken, but has an open side", box=grid.box_name(box))
                )
            if FREE not in sides and owner not in MARKS:
                raise InputError(
                    phrase(
                        "the box {box} is closed, so it must have an owner, such as x or o",
                        box=grid.box_name(box),
                    )
                )
            if owner != FREE and not sides & {owner, NOBODY}:
                raise InputError(
                    phrase(
                        "{owner} has the box {box}, but none of its sides",
                        owner=owner,
                        box=grid.box_name(box),
                    )
                )

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.boxes.count, MARKS[: self.players]))

    @property
    def options(self) -> dict[str, object]:
        # A layout is only a way to start: once drawn, its lines are part of the position.
        return {
            "width": self.width,
            "height": self.height,
            "layout": "empty",
            "players": self.players,
        }

    @property
    def outcome(self) -> Outcome | None:
        return None if FREE in self.boxes else Outcome.on_points(self.scores, Reason.BOXES_TAKEN)

    def legal_moves(self) -> list[str]:
        return [name for line, name in self.grid.names.items() if self.lines[line] == FREE]

    def _step(self, move: str) -> Step[Self]:
        grid, mark = self.grid, MARKS[self.to_move]
        line = grid.read_line(move)
        if self.lines[line] != FREE:
            raise IllegalMove(phrase("the line {line} is already drawn", line=grid.names[line]))
        lines, boxes = _with(self.lines, line, mark), self.boxes
        closed = [box for box in grid.boxes_beside[line] if not grid.open_sides(lines, box)]
        for box in closed:
            boxes = _with(boxes, box, mark)
        mover = self.to_move if closed else (self.to_move + 1) % self.players
        remark = _BY_BOXES_CLOSED[len(closed)]
        return Step(
            grid.names[line], replace(self, lines=lines, boxes=boxes, to_move=mover), remark
        )

    def position(self) -> str:
        rows = []
        for first in range(0, len(self.boxes), self.width):
            boxes = self.boxes[first : first + self.width]
            lines = self.lines[2 * first : 2 * (first + self.width)]
            rows += ["".join(map(str.__add__, boxes, lines[::2]))[:-1], lines[1::2]]
        table = "" if self.players == 2 else f" players={self.players}"
        return f"{'/'.join(rows[:-1])} {MARKS[self.to_move]}{table}"

    def text(self, viewer: Seat | None = None) -> str:
        return draw(self.grid, self.lines, self.boxes, self.players)


def _with(cells: str, index: int, mark: str) -> str:
    return cells[:index] + mark + cells[index + 1 :]
