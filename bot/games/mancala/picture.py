"""The picture of Mancala: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.mancala.scene import MancalaScene
from bot.pictures.picture import listed
from bot.ui.words import _, ngettext, say
from rules.mancala import GAME
from rules.mancala.state import MancalaState


class MancalaPicture(MancalaScene):
    def sentences(self, view: MancalaState) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        stores = (
            # Translators: for a screen reader; the count is of seeds. Triangle (▲) is a side.
            ngettext(
                "Triangle, the bottom row, has {count} in store.",
                "Triangle, the bottom row, has {count} in store.",
                view.scores[0],
            ),
            # Translators: Square (■) is the other side.
            ngettext(
                "Square, the top row, has {count} in store.",
                "Square, the top row, has {count} in store.",
                view.scores[1],
            ),
        )
        for seat, store in enumerate(stores):
            yield store
            yield _("Its pits 1 to 6 hold {seeds}.", seeds=listed(view.pits(seat)))


PICTURE = MancalaPicture()
