import re

import pytest

from bot import pictures
from bot.pictures.picture import PICTURES
from tests.support.games import random_game
from tests.support.watching import on_calls


@pytest.mark.parametrize("game", PICTURES)
def test_a_picture_holds_no_words(game):
    painted = set()

    def note(frame):
        if frame.f_code.co_qualname == "Canvas.text":
            painted.add(str(frame.f_locals["words"]))

    states = [state for state, _move in random_game(game, 2)]
    with on_calls(note):
        for state in (states[0], states[len(states) // 2], states[-2]):
            pictures.draw(game, state.view(None))
    assert painted
    assert [text for text in painted if re.search(r"[^\W\d]{2}", text)] == []
