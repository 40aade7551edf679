"""The score, for a picture that is seen without its players' names."""

from collections.abc import Sequence

from bot.pictures.canvas import Canvas
from bot.pictures.colours import INK, PANEL, SEAT_COLOURS
from bot.ui.words import _, listed, pgettext


def score_line(canvas: Canvas, scores: Sequence[int], sides: Sequence[str]) -> None:
    """Each side's mark and points, along the foot of the canvas."""
    width, height = canvas.size
    room = min((width - 40) // len(scores), 200)
    size = min(room // 3, 38)
    for seat, score in enumerate(scores):
        x, y = width // 2 + (seat - (len(scores) - 1) / 2) * room, height - 52
        canvas.box((x, y), room - 8, 50, PANEL, 18)
        canvas.mark((x - room // 4, y), sides[seat], size * 4 // 9, SEAT_COLOURS[seat])
        canvas.text((x + room // 7, y), score, size, INK)


def side_in_words(side: str) -> str:
    """A screen reader skips a shape, or reads out its long name in Unicode."""
    return {
        # Translators: for a screen reader: the side whose mark is ▲. The next five are alike.
        "▲": _("Triangle"),
        "■": pgettext("a side's mark", "Square"),
        "◆": _("Diamond"),
        "★": _("Star"),
        "●": _("Circle"),
        "▼": _("Wedge"),
    }.get(side, side)


def scores_in_words(scores: Sequence[int], sides: Sequence[str]) -> str:
    return f"{listed(f'{side_in_words(sides[seat])} {n}' for seat, n in enumerate(scores))}."
