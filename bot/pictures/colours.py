"""One palette for all games. A picture brings its own background, so it suits any theme."""

Colour = tuple[int, int, int]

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


def blend(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
