"""The board, for pictures and the page. It stands apart, so the rules load without the bot."""

from collections.abc import Iterator

from bot.pictures.canvas import Canvas
from bot.pictures.colours import LABEL, LAST, SIDES, TILE
from bot.pictures.picture import Picture, Turn
from bot.pictures.shapes import Spot
from bot.ui.words import _, listed, say
from gamenight_connectfour import COLUMNS, GAME, ConnectFour


class ConnectFourPicture(Picture[ConnectFour]):
    def paint(self, canvas: Canvas, view: ConnectFour, last: Turn) -> None:
        for column, name in enumerate(COLUMNS):
            x, cells = 56 + 88 * column, [row[column] for row in view.rows()]
            canvas.spot(name, Spot((x, 320), 88, 600, 44))  # On the page, the column takes the tap.
            canvas.text((x, 600), name, 40, LABEL)
            for row, cell in enumerate(cells):
                at = x, 72 + 88 * row
                canvas.disc(at, 38, TILE if cell == "." else SIDES["xo".index(cell)])
                if cell != ".":
                    canvas.mark(at, cell.upper(), 18, TILE)
                if name in last.moves and row == cells.count("."):
                    canvas.ring(at, 43, LAST, 6)

    def sentences(self, view: ConnectFour) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        for column, name in enumerate(COLUMNS):
            discs = [row[column].upper() for row in reversed(view.rows()) if row[column] != "."]
            told = listed(discs) or _("empty")
            yield _("Column {name}, from the bottom: {discs}.", name=name, discs=told)


PICTURE = ConnectFourPicture()
