"""The picture of Dots and Boxes: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.dots.scene import DotsScene
from bot.pictures.picture import listed
from bot.pictures.scores import scores_in_words, side_in_words
from bot.ui.words import _
from rules.dots import GAME
from rules.dots.grid import FREE, MARKS
from rules.dots.state import DotsState


class DotsPicture(DotsScene):
    def sentences(self, view: DotsState) -> Iterator[str]:
        grid = view.grid
        yield _(
            "Dots and Boxes, {width} wide and {height} high.", width=view.width, height=view.height
        )
        yield scores_in_words(view.scores, GAME.sides)
        free = [name for line, name in grid.names.items() if view.lines[line] == FREE]
        drawn = [name for line, name in grid.names.items() if view.lines[line] != FREE]
        boxes = {grid.box_name(box): box for box in range(len(view.boxes))}
        ripe = [name for name, box in boxes.items() if grid.open_sides(view.lines, box) == 1]
        if ripe:
            yield _("Boxes with one side open: {boxes}.", boxes=" ".join(ripe))
        if len(drawn) < len(free):
            yield _("Lines drawn: {lines}.", lines=" ".join(drawn) or listed(()))
        else:
            yield _("Lines free: {lines}.", lines=" ".join(free) or listed(()))
        for side, mark in zip(GAME.sides, MARKS, strict=True):
            if taken := [name for name, box in boxes.items() if view.boxes[box] == mark]:
                yield _("{side} has {boxes}.", side=side_in_words(side), boxes=" ".join(taken))


PICTURE = DotsPicture()
