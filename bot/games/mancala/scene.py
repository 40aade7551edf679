"""How Mancala looks: glass beads in a wooden board, travelling anticlockwise."""

import math
from functools import cache
from typing import NamedTuple

from bot.pictures.canvas import Canvas, Layout, sprite
from bot.pictures.colours import BLACK, LAST, SIDES, WHITE, blend, faded
from bot.pictures.materials import BURNT, bead, hollow, wood
from bot.pictures.picture import Picture, Turn
from bot.pictures.shapes import Point, Spot, Sprite, Way
from bot.ui.words import ngettext
from rules.game import Seat
from rules.mancala import GAME
from rules.mancala.state import PITS, SIDE, MancalaState

_GLASS = ((236, 240, 244), (40, 168, 136), (220, 68, 84), (64, 128, 228), (156, 104, 216))
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class _Plan(NamedTuple):
    """The near half of the board, from its middle. The far half is the same, turned round."""

    size: tuple[int, int]
    pitch: int
    pit: Spot
    number_y: int
    store: Spot
    score: Point
    mark: Point
    seed: int


_WIDE = _Plan(
    (780, 450),
    90,
    Spot((0, 106), 80, 116),
    190,
    Spot((322, -22), 84, 284),
    (322, 146),
    (322, 186),
    13,
)
_TALL = _Plan(
    (640, 780),
    100,
    Spot((0, 130), 90, 156),
    234,
    Spot((80, 313), 424, 104),
    (-184, 313),
    (-256, 313),
    15,
)


class _Seen(NamedTuple):
    """A plan, with one seat at the bottom."""

    plan: _Plan
    near: Seat

    def at(self, seat: Seat, point: Point) -> Point:
        turn, (width, height) = 1 if seat == self.near else -1, self.plan.size
        return width // 2 + turn * point[0], height // 2 - 3 + turn * point[1]

    def by_pit(self, seat: Seat, pit: float, y: float) -> Point:
        return self.at(seat, ((pit - 3.5) * self.plan.pitch, y))

    def hole(self, seat: Seat, hole: int) -> Spot:
        """Holes count from 1, the store being 7."""
        spot = self.plan.store if hole == SIDE else self.plan.pit
        at = self.at(seat, spot.at) if hole == SIDE else self.by_pit(seat, hole, spot.at[1])
        return Spot(at, spot.width, spot.height, min(spot.width, spot.height) / 2)


def _place(seat: Seat, hole: int | str) -> str:
    return f"{seat}.{hole}"


@sprite
def _board(canvas: Canvas, seen: _Seen) -> None:
    wood(canvas, seen.plan.size, 52)
    for seat in (0, 1):
        for hole in range(1, SIDE + 1):
            spot = seen.hole(seat, hole)
            hollow(canvas, spot.at, spot.width, spot.height, spot.radius)
            canvas.spot(_place(seat, hole), spot)
        at = seen.at(seat, seen.plan.mark)
        canvas.mark(at, GAME.sides[seat], 15, blend(SIDES[seat], BLACK, 0.3))


@sprite
def _numbers(canvas: Canvas, pit: int, seat: Seat | None) -> None:
    """A pit that can be played has its number in the mover's colour."""
    if seat is None:
        canvas.text((0, 0), pit, 24, faded(BURNT, 0.6))
    else:
        canvas.disc((0, 0), 18, blend(SIDES[seat], BLACK, 0.3))
        canvas.text((0, 0), pit, 25, WHITE)


@sprite
def _seed(canvas: Canvas, shade: int, radius: int) -> None:
    canvas.kind = "seed"
    bead(canvas, radius, _GLASS[shade])


@cache
def _heap(seen: _Seen, seat: Seat, hole: int) -> list[tuple[Sprite, Point]]:
    """Where each seed of a hole lies: as in a sunflower, and in layers once the floor is full."""
    spot, radius = seen.hole(seat, hole), seen.plan.seed
    across, down = spot.width / 2 - radius - 2, spot.height / 2 - radius - 4
    floor, heap = round(across * down / radius**2 * 0.8) + 2, list[tuple[Sprite, Point]]()
    for seed in range(2 * PITS * 6):
        out = math.sqrt((seed % floor + 0.4) / floor)
        angle = seed * _GOLDEN_ANGLE + hole * 2 + seat
        x, y = out * across * math.cos(angle), out * down * math.sin(angle)
        shade = (seed + 2 * hole + seat) % len(_GLASS)
        heap.append((_seed(shade, radius), (round(spot.at[0] + x), round(spot.at[1] + y))))
    return heap


class MancalaScene(Picture[MancalaState]):
    layouts = (Layout.TALL, Layout.WIDE)
    has_own_ground = True

    def paint(self, canvas: Canvas, view: MancalaState, last: Turn) -> None:
        plan = _TALL if canvas.layout is Layout.TALL else _WIDE
        seen, canvas.size = _Seen(plan, canvas.viewer or 0), plan.size
        canvas.put(_board(seen))
        for move in last.moves:
            spot = seen.hole(last.seat, int(move))
            canvas.frame(spot.at, spot.width + 8, spot.height + 8, LAST, spot.radius + 4, 5)
        for seat in (0, 1):
            for pit, seeds in enumerate(view.pits(seat), 1):
                mover = seat if seeds and seat == view.to_move else None
                canvas.put(_numbers(pit, mover), seen.by_pit(seat, pit, plan.number_y))
                canvas.count(seen.by_pit(seat, pit, 25), seeds, 34, BURNT, _place(seat, pit))
            at = seen.at(seat, plan.score)
            canvas.count(
                at, view.scores[seat], 52 if plan is _TALL else 42, BURNT, _place(seat, SIDE)
            )
        for index, seeds in enumerate(view.holes):
            seat, hole = index // SIDE, index % SIDE + 1
            place = _place(seat, hole)
            for seed, at in _heap(seen, seat, hole)[:seeds]:
                canvas.piece(seed, at, place)

    def way(self, view: MancalaState, seat: Seat, move: str) -> Way:
        own = [_place(seat, hole) for hole in range(1, SIDE + 1)]
        others = [_place(1 - seat, pit) for pit in range(1, SIDE)]
        pit = int(move)
        return Way((own[pit - 1],), (own[pit - 1], *own[pit:], *others, *own[:pit]))

    def label(self, view: MancalaState, spot: str) -> str:
        seat, pit = map(int, spot.split("."))
        # Translators: for a screen reader: a pit's number, which must come first.
        return ngettext(
            "{pit}, {count} seed", "{pit}, {count} seeds", view.pits(seat)[pit - 1], pit=pit
        )
