"""The picture of Martian Chess: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.martianchess.scene import MartianChessScene
from bot.pictures.picture import listed
from bot.ui.words import _, ngettext, say
from rules.martianchess import GAME
from rules.martianchess.board import DRONE, NAMES, PAWN, QUEEN, ZONE
from rules.martianchess.state import MartianChessState


class MartianChessPicture(MartianChessScene):
    def sentences(self, view: MartianChessState) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        scores = (
            # Translators: for a screen reader; the count is of points. Triangle (▲) is a side.
            ngettext(
                "Triangle, on ranks 1 to 4, has scored {count}.",
                "Triangle, on ranks 1 to 4, has scored {count}.",
                view.scores[0],
            ),
            # Translators: Square (■) is the other side.
            ngettext(
                "Square, on ranks 5 to 8, has scored {count}.",
                "Square, on ranks 5 to 8, has scored {count}.",
                view.scores[1],
            ),
        )
        for seat, score in enumerate(scores):
            zone = list(enumerate(view.zone(seat), seat * ZONE))
            queens, drones, pawns = (
                listed(NAMES[square] for square, piece in zone if piece == kind)
                for kind in (QUEEN, DRONE, PAWN)
            )
            yield score
            yield _("Its queens: {squares}.", squares=queens)
            yield _("Its drones: {squares}.", squares=drones)
            yield _("Its pawns: {squares}.", squares=pawns)


PICTURE = MartianChessPicture()
