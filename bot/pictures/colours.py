"""One palette for all games. A picture brings its own background, so it suits any theme."""

from collections.abc import Mapping

Colour = tuple[int, ...]
"""Red, green and blue, and perhaps an opacity, each from 0 to 255."""

PANEL = (24, 32, 52)
TILE = (44, 56, 88)
LINE = (92, 108, 148)
LABEL = (172, 184, 212)
INK = (244, 248, 252)
SIDES = ((252, 116, 104), (84, 196, 252))
SEAT_COLOURS = (
    *SIDES,
    (104, 212, 140),
    (188, 148, 252),
    (252, 164, 72),
    (248, 140, 204),
    (64, 208, 200),
    (196, 200, 208),
)
"""For up to eight seats. Always draw a seat's mark too, so that nobody depends on its colour."""
LAST = (252, 212, 68)
"""Kept for marking the last move."""
GOOD, BAD = (72, 208, 104), (216, 36, 44)
WOOD = (184, 132, 80)
DARK_WOOD = (80, 52, 32)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)

_SEATS_ON_PAPER = (
    *((228, 76, 68), (24, 132, 216), (32, 152, 84), (132, 84, 220)),
    *((208, 112, 8), (208, 68, 152), (8, 144, 144), (96, 104, 120)),
)
ON_PAPER: Mapping[Colour, Colour] = {
    PANEL: (232, 228, 218),
    TILE: (253, 251, 246),
    LINE: (176, 172, 164),
    LABEL: (112, 112, 120),
    INK: (44, 48, 64),
    LAST: (248, 188, 32),
    **dict(zip(SEAT_COLOURS, _SEATS_ON_PAPER, strict=True)),
}
"""What stands in for these colours in a light theme, on a board that is drawn on `TILE`."""


def blend(under: Colour, over: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(under, over, strict=False))


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * opacity))


def css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
