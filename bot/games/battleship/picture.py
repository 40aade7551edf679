"""The picture of Battleship: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.battleship.scene import BattleshipScene, in_order, shown_of
from bot.games.sea.description import described
from bot.ui.words import _, say
from rules.battleship import GAME
from rules.battleship.view import BattleshipView


class BattleshipPicture(BattleshipScene):
    def sentences(self, view: BattleshipView) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        for seat in in_order(view):
            # Translators: for a screen reader. Square (■) and Triangle (▲) are the two sides.
            yield _("Square's grid.") if seat else _("Triangle's grid.")
            yield from described(shown_of(view, seat))


PICTURE = BattleshipPicture()
