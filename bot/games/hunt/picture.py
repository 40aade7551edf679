"""The picture of the hunt: its scene, and the position in words."""

from collections.abc import Iterator

from bot.games.hunt.scene import HuntScene
from bot.games.sea.description import described
from bot.pictures.scores import scores_in_words
from bot.ui.words import say
from rules.hunt import GAME
from rules.hunt.view import HuntView


class HuntPicture(HuntScene):
    def sentences(self, view: HuntView) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        yield scores_in_words(view.scores, GAME.sides)
        yield from described(view.waters)


PICTURE = HuntPicture()
