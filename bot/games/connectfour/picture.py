"""The picture of Connect Four: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.connectfour.scene import ConnectFourScene
from bot.ui.words import _, listed, pgettext, say
from rules.connectfour import GAME
from rules.connectfour.state import COLUMNS, FREE, ConnectFourState


def _discs_in(view: ConnectFourState, name: str) -> str:
    column = (row[COLUMNS.index(name)] for row in reversed(view.rows()))
    return listed(mark.upper() for mark in column if mark != FREE) or pgettext("column", "empty")


class ConnectFourPicture(ConnectFourScene):
    def label(self, view: ConnectFourState, spot: str) -> str:
        return listed((spot, _discs_in(view, spot)))

    def sentences(self, view: ConnectFourState) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        for name in COLUMNS:
            discs = _discs_in(view, name)
            yield _("Column {name}, from the bottom: {discs}.", name=name, discs=discs)


PICTURE = ConnectFourPicture()
