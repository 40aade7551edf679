"""Where things lie in a scene of Martian Chess, for two and for four."""

from typing import NamedTuple

from bot.pictures.shapes import Point
from rules.game import Seat
from rules.martianchess.board import HEIGHT, LAYOUTS, NAMES, WIDTH

PITCH, CANAL = 88, 22
ZONE_SIDE = WIDTH * PITCH
TRAY_DEPTH = 92


class Sheet(NamedTuple):
    players: int
    is_turned: bool
    """Whether rank 8 is at the bottom, for a viewer whose zone holds it."""

    @classmethod
    def seen_by(cls, players: int, viewer: Seat | None) -> "Sheet":
        return cls(players, (viewer or 0) >= players // 2)

    @property
    def size(self) -> tuple[int, int]:
        return (640, 790) if self.players == 2 else (800, 1004)

    @property
    def middle(self) -> Point:
        return (328, 385) if self.players == 2 else (412, 484)

    @property
    def extent(self) -> tuple[int, int]:
        """Of the squares and the canals between them."""
        long = 2 * ZONE_SIDE + CANAL
        return ZONE_SIDE if self.players == 2 else long, long

    def centre(self, square: int) -> Point:
        files, file, rank = LAYOUTS[self.players].files, NAMES[square][0], NAMES[square][1]
        across, up = _offset(files.index(file), len(files)), _offset(int(rank) - 1, HEIGHT)
        (x, y), turn = self.middle, -1 if self.is_turned else 1
        return x + turn * across, y - turn * up

    def in_tray(self, seat: Seat, out: float) -> Point:
        """So far from the canal, in the tray beside a seat's zone."""
        (x, y), (zone_x, zone_y) = self.middle, self.centre(LAYOUTS[self.players].corners[seat])
        if self.players == 2:
            return (570, y + out) if zone_y > y else (66, y - out)
        return x + out if zone_x > x else x - out, 934 if zone_y > y else 64


def _offset(index: int, count: int) -> float:
    """Of a file or a rank from the middle. Eight have a canal between them."""
    squares = index - (count - 1) / 2
    canal = (CANAL if squares > 0 else -CANAL) / 2 if count == HEIGHT else 0
    return squares * PITCH + canal
