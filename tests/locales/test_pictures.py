import re

import pytest

from bot.pictures.picture import PICTURES, Turn, painted
from bot.pictures.shapes import Text
from tests.support.games import random_game


@pytest.mark.parametrize("game", PICTURES)
def test_a_picture_holds_no_words(game):
    states = [state for state, _move in random_game(game, 2)]
    texts = {
        shape.words
        for state in (states[0], states[len(states) // 2], states[-2])
        for item in painted(PICTURES[game], state.view(None), Turn(0, ())).items
        for shape, _x, _y in item.sprite.shapes
        if isinstance(shape, Text)
    }
    assert texts
    assert [text for text in texts if re.search(r"[^\W\d]{2}", text)] == []
