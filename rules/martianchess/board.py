"""The squares and pieces of Martian Chess. A square is a number, 0 (a1) to 31 (d8)."""

from rules.game import Seat

FILES = "abcd"
WIDTH, HEIGHT = 4, 8
SQUARES = range(WIDTH * HEIGHT)
ZONE = len(SQUARES) // 2
NAMES = [f"{file}{rank}" for rank in range(1, HEIGHT + 1) for file in FILES]

EMPTY, PAWN, DRONE, QUEEN = ".", "p", "d", "q"
POINTS = {PAWN: 1, DRONE: 2, QUEEN: 3}
MERGED = {(PAWN, PAWN): DRONE, (PAWN, DRONE): QUEEN, (DRONE, PAWN): QUEEN}

_DIAGONAL = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_STRAIGHT = ((0, -1), (-1, 0), (1, 0), (0, 1))


def zone_of(square: int) -> Seat:
    return square // ZONE


def _rays(square: int, directions: tuple[tuple[int, int], ...], reach: int) -> list[list[int]]:
    rank, file = divmod(square, WIDTH)
    return [
        [
            square + distance * (up * WIDTH + right)
            for distance in range(1, reach + 1)
            if 0 <= file + distance * right < WIDTH and 0 <= rank + distance * up < HEIGHT
        ]
        for right, up in directions
    ]


RAYS = {
    PAWN: [_rays(square, _DIAGONAL, 1) for square in SQUARES],
    DRONE: [_rays(square, _STRAIGHT, 2) for square in SQUARES],
    QUEEN: [_rays(square, _DIAGONAL + _STRAIGHT, HEIGHT) for square in SQUARES],
}
"""For a piece on a square, the squares in each direction that it moves, nearest first."""
