"""Mancala: laid out as the text board is, so that seeds travel anticlockwise."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import cycle
from typing import TYPE_CHECKING

from bot.pictures.colours import DARK_WOOD, INK, LABEL, LAST, PANEL, SIDES, WOOD, blend
from bot.pictures.picture import WIDTH, Picture, Turn, listed
from bot.ui.words import _, ngettext, say
from rules.game import SEATS, Seat
from rules.mancala import GAME
from rules.mancala.state import MancalaState

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_HEIGHT, _PITCH, _HOLE, _PIT_HEIGHT = 440, 75, 66, 136
_SEEDS = ((244, 228, 188), (148, 212, 172), (236, 172, 188), (172, 196, 244))
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


@cache
def _place(seat: Seat, hole: float, down: int) -> tuple[int, int]:
    """Holes count from 1, the store being 7. Seat 1's half is seat 0's, turned round."""
    turn = 1 - 2 * seat
    return WIDTH // 2 + round(turn * (hole - 3.5) * _PITCH), _HEIGHT // 2 + turn * down


@lru_cache(maxsize=1024)
def _spiral(at: tuple[int, int], seeds: int, room: int) -> list[tuple[int, int]]:
    """A sunflower's, which grows upwards and downwards once it fills the hole's width."""
    spread, spots = 9.5 * math.sqrt(seeds), []
    across = min(spread, 22)
    along = min(spread * spread / across, room) if seeds else 0
    for seed in range(seeds):
        out, angle = math.sqrt((seed + 0.5) / seeds) * (seeds > 1), seed * _GOLDEN_ANGLE
        x, y = out * across * math.cos(angle), out * along * math.sin(angle)
        spots.append((at[0] + round(x), at[1] + round(y)))
    return spots


def _heap(canvas: "Canvas", at: tuple[int, int], seeds: int, room: int) -> None:
    for spot, colour in zip(_spiral(at, seeds, room), cycle(_SEEDS)):
        canvas.disc(spot, 8, DARK_WOOD)
        canvas.disc(spot, 7, colour)


class MancalaPicture(Picture[MancalaState]):
    def size(self, view: MancalaState) -> tuple[int, int]:
        return WIDTH, _HEIGHT

    def paint(self, canvas: "Canvas", view: MancalaState, last: Turn) -> None:
        canvas.box((WIDTH // 2, _HEIGHT // 2), WIDTH - 16, 316, WOOD, 44)
        for seat in SEATS:
            on_turn = seat == view.to_move and not view.outcome
            for pit, seeds in enumerate(view.pits(seat), 1):
                hole, label = _place(seat, pit, 75), _place(seat, pit, 189)
                canvas.box(hole, _HOLE, _PIT_HEIGHT, DARK_WOOD, 30)
                if seat == last.seat and str(pit) in last.moves:
                    canvas.frame(hole, _HOLE + 6, _PIT_HEIGHT + 6, LAST, 33, 6)
                ink = INK if seeds else blend(DARK_WOOD, WOOD, 0.7)
                canvas.text(_place(seat, pit, 36), seeds, 36, ink)
                _heap(canvas, _place(seat, pit, 96), seeds, 32)
                if on_turn and seeds:
                    canvas.disc(label, 21, SIDES[seat])
                canvas.text(label, pit, 28, PANEL if on_turn and seeds else LABEL)
            canvas.box(_place(seat, 7, 0), _HOLE, 2 * 75 + _PIT_HEIGHT, DARK_WOOD, 30)
            canvas.mark(_place(seat, 7, 108), GAME.sides[seat], 19, SIDES[seat])
            canvas.text(_place(seat, 7, 60), view.scores[seat], 42, INK)
            _heap(canvas, _place(seat, 7, -50), view.scores[seat], 76)
            canvas.arrow(_place(seat, 6.6, 189), _place(seat, 7.2, 189), SIDES[seat], 6)

    def sentences(self, view: MancalaState) -> Iterator[str]:
        yield f"{say(GAME.title)}."
        stores = (
            # Translators: for a screen reader; the count is of seeds. Triangle (▲) is a side.
            ngettext(
                "Triangle, the bottom row, has {count} in store.",
                "Triangle, the bottom row, has {count} in store.",
                view.scores[0],
            ),
            # Translators: Square (■) is the other side.
            ngettext(
                "Square, the top row, has {count} in store.",
                "Square, the top row, has {count} in store.",
                view.scores[1],
            ),
        )
        for seat, store in enumerate(stores):
            yield store
            yield _("Its pits 1 to 6 hold {seeds}.", seeds=listed(view.pits(seat)))


PICTURE = MancalaPicture()
