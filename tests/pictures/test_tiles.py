import io
from random import Random

import pytest
from PIL import Image

from bot.pictures.canvas import Canvas, painted
from bot.pictures.colours import INK
from bot.pictures.palette import indexed
from bot.pictures.picture import PICTURES, Turn
from rules import new_game


@pytest.mark.parametrize("game", PICTURES)
def test_a_picture_from_tiles_is_the_one_painted_whole(game):
    rng = Random(3)
    state = new_game(game, rng=rng)
    for width in (0, 901, 0, 901, 0):
        move, mover = rng.choice(state.legal_moves()), state.to_move
        state = state.play(move)
        canvas = painted(PICTURES[game], state.view(None), Turn(mover, (move,)))
        tiled = Image.open(io.BytesIO(canvas.png(width))).convert("RGB")
        canvas.widen(width)
        whole = indexed(canvas.image, canvas.colours).convert("RGB")
        assert (tiled.size, tiled.tobytes()) == (whole.size, whole.tobytes())


def test_a_point_may_be_a_list():
    canvas = Canvas((100, 100))
    canvas.disc([50, 50], 20, INK)
    canvas.line([0, 0], [9, 9], INK, 2)
    assert Image.open(io.BytesIO(canvas.png())).convert("RGB").getpixel((50, 50)) == INK
