"""Pictures are stored with a palette: half the bytes, and quicker to compress."""

from functools import lru_cache
from itertools import chain, combinations

from PIL import Image

from bot.pictures.colours import Colour, blend

SPARE = 255
"""The one index that no colour takes."""
_STEPS = 8


@lru_cache(maxsize=256)
def palette_of(colours: frozenset[Colour]) -> bytes:
    """The colours themselves, then a spread of the blends that their edges can make."""
    exact = sorted(colours)
    blends = [blend(a, b, n / _STEPS) for a, b in combinations(exact, 2) for n in range(1, _STEPS)]
    strip = Image.frombytes("RGB", (len(blends), 1), bytes(chain(*blends)))
    spread = strip.quantize(SPARE - len(exact), Image.Quantize.MAXCOVERAGE)
    return bytes(chain(*exact, spread.getpalette() or ()))


@lru_cache(maxsize=12)
def _holder(colours: frozenset[Colour]) -> Image.Image:
    """Pillow keeps on it half a megabyte of nearest colours, which are slow to find."""
    holder = Image.new("P", (1, 1))
    holder.putpalette(palette_of(colours))
    return holder


def indexed(image: Image.Image, colours: frozenset[Colour]) -> Image.Image:
    return image.quantize(palette=_holder(colours), dither=Image.Dither.NONE)
