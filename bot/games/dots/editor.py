"""Setting up Dots and Boxes. A box goes to the side whose line closes it."""

from dataclasses import replace

from bot.games.editing import Editor, Tool, seat_tools, toggled
from rules.dots import GAME
from rules.dots.grid import FREE, MARKS
from rules.dots.state import DotsState


class DotsEditor(Editor[DotsState]):
    def tools(self, state: DotsState) -> list[Tool]:
        return seat_tools(GAME.sides[: state.players])

    def spots(self, state: DotsState) -> dict[str, str]:
        sides = dict(zip(MARKS, GAME.sides, strict=True))
        return {
            name: name
            if (mark := state.lines[line]) == FREE
            else f"{name}, {sides.get(mark, mark)}"
            for line, name in state.grid.names.items()
        }

    def touched(self, state: DotsState, spot: str, tool: int) -> DotsState:
        grid, boxes = state.grid, list(state.boxes)
        line = grid.read_line(spot)
        lines = toggled(state.lines, line, MARKS[tool], FREE)
        for box in grid.boxes_beside[line]:
            boxes[box] = FREE if grid.open_sides(lines, box) else MARKS[tool]
        return replace(state, lines=lines, boxes="".join(boxes))

    def cleared(self, state: DotsState) -> DotsState:
        return DotsState.start(state.width, state.height, players=state.players)


EDITOR = DotsEditor()
