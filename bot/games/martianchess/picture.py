"""The picture of Martian Chess: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.martianchess.scene import MartianChessScene
from bot.pictures.picture import listed
from bot.pictures.scores import side_in_words
from bot.ui.words import _, ngettext, say, together
from rules.martianchess import GAME
from rules.martianchess.board import DRONE, NAMES, PAWN, QUEEN
from rules.martianchess.state import MartianChessState


class MartianChessPicture(MartianChessScene):
    def sentences(self, view: MartianChessState) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        for seat in range(view.players // 2 if view.teams else 0):
            team = (side_in_words(GAME.sides[each]) for each in (seat, *view.partners(seat)))
            yield ngettext(
                "The team of {players} has scored {count}.",
                "The team of {players} has scored {count}.",
                view.standings[seat],
                players=together(team),
            )
        for seat, first in enumerate(view.layout.corners):
            zone = list(enumerate(view.zone(seat), first))
            queens, drones, pawns = (
                listed(NAMES[square] for square, piece in zone if piece == kind)
                for kind in (QUEEN, DRONE, PAWN)
            )
            # Translators: for a screen reader; the count is of points. A zone lies between two
            # squares, and its side is called by its mark, such as Triangle.
            yield ngettext(
                "{side}, from {start} to {end}, has scored {count}.",
                "{side}, from {start} to {end}, has scored {count}.",
                view.scores[seat],
                side=side_in_words(GAME.sides[seat]),
                start=NAMES[first],
                end=NAMES[zone[-1][0]],
            )
            yield _("Its queens: {squares}.", squares=queens)
            yield _("Its drones: {squares}.", squares=drones)
            yield _("Its pawns: {squares}.", squares=pawns)


PICTURE = MartianChessPicture()
