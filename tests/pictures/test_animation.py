import io

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.jobs.pool import Pool, Urgency
from bot.pictures import animate, draw
from bot.pictures.animation import MOST_FRAMES
from bot.pictures.picture import PICTURES
from rules import IllegalMove, new_game
from tests.pictures.playouts import playout


def looks_like(gif, frame, png):
    """True if no more than the GIF's smaller palette tells them apart."""
    gif.seek(frame)
    still = Image.open(io.BytesIO(png)).convert("RGB")
    difference = ImageChops.difference(gif.convert("RGB"), still)
    return max(high for _, high in ImageStat.Stat(difference).extrema) < 64


@pytest.mark.parametrize("game", PICTURES)
def test_each_frame_shows_the_board_after_one_more_move(game):
    states, moves = playout(game)
    moves = moves[:12]
    gif = Image.open(io.BytesIO(animate(states[0], moves)))
    assert gif.n_frames == len(moves) + 1
    assert not looks_like(gif, 0, draw(game, states[1].view(None)))
    assert looks_like(gif, 0, draw(game, states[0].view(None)))
    for count in range(1, len(moves) + 1):
        view, mover = states[count].view(None), states[count - 1].to_move
        assert looks_like(gif, count, draw(game, view, [moves[count - 1]], mover))


def test_the_largest_game_fits_discord_and_ends_on_its_last_position():
    states, moves = playout("dots", width=26, height=26)
    data = animate(states[0], moves)
    gif = Image.open(io.BytesIO(data))
    assert len(data) < 8_000_000
    assert gif.n_frames <= MOST_FRAMES + 1
    assert looks_like(gif, gif.n_frames - 1, draw("dots", states[-1], moves[-1:]))
    assert gif.info["duration"] >= 3000


def test_a_game_without_moves_is_one_frame():
    assert Image.open(io.BytesIO(animate(new_game("morris"), []))).n_frames == 1


def test_moves_may_be_spelt_in_any_way_but_must_be_legal():
    start = new_game("tictactoe")
    assert animate(start, ["B2", "a1"]) == animate(start, ["5", "1"])
    with pytest.raises(IllegalMove, match="cell 5 is taken"):
        animate(start, ["5", "5"])


async def test_a_worker_process_makes_the_same_gif():
    states, moves = playout("tictactoe")
    pool = Pool()
    try:
        assert await pool.run(Urgency.LEISURE, 1, animate, states[0], moves) == animate(
            states[0], moves
        )
    finally:
        await pool.close()
