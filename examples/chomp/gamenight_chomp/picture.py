"""The bar, for pictures and the page. It stands apart, so the rules load without the bot."""

from collections.abc import Iterator

from bot.pictures.canvas import Canvas
from bot.pictures.colours import GOOD, INK, LAST
from bot.pictures.picture import Picture, Turn
from bot.pictures.shapes import Spot
from bot.ui.words import _, listed
from gamenight_chomp import FILES, Chomp

CHOCOLATE = (120, 72, 44)


class ChompPicture(Picture[Chomp]):
    def paint(self, canvas: Canvas, view: Chomp, last: Turn) -> None:
        for row, left in enumerate(view.rows):
            for column, file in enumerate(FILES):
                name, at = f"{file}{row + 1}", (80 + 120 * column, 140 + 120 * row)
                canvas.spot(name, Spot(at, 112, 112, 12))  # On the page, it takes the tap.
                if column < left:
                    canvas.box(at, 112, 112, GOOD if name == "a1" else CHOCOLATE, 12)
                    canvas.text(at, name, 36, INK)
                if name in last.moves:
                    canvas.frame(at, 112, 112, LAST, 12, 6)

    def sentences(self, view: Chomp) -> Iterator[str]:
        yield _("Squares left in each row: {rows}.", rows=listed(map(str, view.rows)))


PICTURE = ChompPicture()
