"""A game as a GIF. Each frame holds only the pixels that changed, and is written as it is made."""

import math
from collections.abc import Iterator, Sequence

from PIL import GifImagePlugin, Image, ImageChops

from bot.pictures.canvas import Canvas, painted
from bot.pictures.palette import SPARE, indexed
from bot.pictures.picture import PICTURES, Turn
from rules.game import State
from rules.registry import game_of

MOST_FRAMES = 250
"""A longer game is shown several moves at a time."""
_WHOLE_MS, _QUICKEST_MS, _SLOWEST_MS, _LAST_MS = 45_000, 300, 900, 4000
_SAMPLES = 8
_KEEP_PREVIOUS = 1
_IS_UNCHANGED = [255] + [0] * 255


def _moments(start: State, moves: Sequence[str]) -> Iterator[tuple[State, Turn]]:
    yield start, Turn(start.to_move, ())
    stride, state = math.ceil(len(moves) / MOST_FRAMES), start
    for count, move in enumerate(moves, 1):
        mover, step = state.to_move, state.step(move)
        state = step.state
        if count % stride == 0 or count == len(moves):
            yield state, Turn(mover, (step.move,))


def _change(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    difference = ImageChops.difference(before, after)
    area = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(area)
    patch.paste(SPARE, mask=difference.crop(area).point(_IS_UNCHANGED))
    return patch, area[:2]


def gif(start: State, moves: Sequence[str]) -> bytes:
    picture = PICTURES[game_of(start).name]
    moments = list(_moments(start, moves))

    def frame(index: int) -> Canvas:
        state, last = moments[index]
        return painted(picture, state.view(None), last)

    # One palette for all frames, so that no colour flickers.
    samples = {*range(0, len(moments), 1 + len(moments) // _SAMPLES), len(moments) - 1}
    colours = frozenset(colour for index in samples for colour in frame(index).colours)
    pause = min(max(_WHOLE_MS // len(moments), _QUICKEST_MS), _SLOWEST_MS)
    chunks: list[bytes] = []
    shown = None
    for index in range(len(moments)):
        coloured = indexed(frame(index).image, colours)
        indices = Image.frombytes("L", coloured.size, coloured.tobytes())
        if shown is None:
            coloured.putpalette(bytes(coloured.getpalette() or ()).ljust(3 * 256, b"\0"))
            chunks += GifImagePlugin.getheader(coloured, info={"loop": 0, "optimize": False})[0]
            patch, corner = indices, (0, 0)
        else:
            patch, corner = _change(shown, indices)
        clear = {"transparency": SPARE} if index else {}
        duration = _LAST_MS if index == len(moments) - 1 else pause
        chunks += GifImagePlugin.getdata(
            patch, corner, duration=duration, disposal=_KEEP_PREVIOUS, **clear
        )
        shown = indices
    return b"".join([*chunks, b";"])
