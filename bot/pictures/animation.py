"""A game as a GIF."""

import io
import math
from collections.abc import Iterator, Sequence

from bot.pictures import raster
from bot.pictures.picture import PICTURES, Turn, painted
from rules.game import State
from rules.registry import game_of

MOST_FRAMES = 250
"""A longer game is shown several moves at a time."""
_WHOLE_MS, _QUICKEST_MS, _SLOWEST_MS, _LAST_MS = 45_000, 300, 900, 4000


def _moments(start: State, moves: Sequence[str]) -> Iterator[tuple[State, Turn]]:
    yield start, Turn(start.to_move, ())
    stride, state = math.ceil(len(moves) / MOST_FRAMES), start
    for count, move in enumerate(moves, 1):
        mover, step = state.to_move, state.step(move)
        state = step.state
        if count % stride == 0 or count == len(moves):
            yield state, Turn(mover, (step.move,))


def gif(start: State, moves: Sequence[str]) -> bytes:
    picture = PICTURES[game_of(start).name]
    scenes = [painted(picture, state.view(None), last) for state, last in _moments(start, moves)]
    colours = raster.palette(*scenes)  # One for all frames, so that no colour flickers.
    frames = (raster.indexed(raster.image(scene), colours) for scene in scenes)
    pause = min(max(_WHOLE_MS // len(scenes), _QUICKEST_MS), _SLOWEST_MS)
    pauses, file = [pause] * (len(scenes) - 1) + [_LAST_MS], io.BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=pauses, loop=0)
    return file.getvalue()
