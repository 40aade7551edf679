"""The picture of Morris: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.morris.scene import MorrisScene, mills_of
from bot.pictures.picture import listed
from bot.ui.words import _, ngettext, say
from rules.morris.board import NAMES, each
from rules.morris.state import COLOURS, MorrisState


class MorrisPicture(MorrisScene):
    def sentences(self, view: MorrisState) -> Iterator[str]:
        uu = view.variant == "uu"
        yield _("Morris, with diagonals.") if uu else _("Morris, without diagonals.")
        for seat in (0, 1):
            points = listed(sorted(NAMES[point] for point in each(view.pieces[seat])))
            yield ngettext(
                "{side} has {count} in hand.",
                "{side} has {count} in hand.",
                view.hands[seat],
                side=say(COLOURS[seat]),
            )
            yield _("On the board: {points}.", points=points)
            if mills := mills_of(view, seat):
                spans = (_("{start} to {end}", start=NAMES[m[0]], end=NAMES[m[2]]) for m in mills)
                yield _("Mills: {mills}.", mills=listed(spans))


PICTURE = MorrisPicture()
