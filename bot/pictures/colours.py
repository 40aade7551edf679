"""One palette for all games. A picture brings its own background, so it suits any theme."""

Colour = tuple[int, int, int]

PANEL = (24, 32, 52)
TILE = (44, 56, 88)
LINE = (92, 108, 148)
LABEL = (172, 184, 212)
INK = (244, 248, 252)
SIDES = ((252, 116, 104), (84, 196, 252))
LAST = (252, 212, 68)
"""Kept for marking the last move."""
GOOD, BAD = (72, 208, 104), (216, 36, 44)
WOOD = (184, 132, 80)
DARK_WOOD = (80, 52, 32)


def blend(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
    return red, green, blue
