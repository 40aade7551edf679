"""The squares and pieces of Martian Chess.

A square is a number. The board for two runs from 0 (a1) to 31 (d8), and the board for four sets
a second one beside it, from 32 (e1) to 63 (h8). So each zone is 16 numbers in a row.
"""

from rules.game import Seat

FILES = "abcd"
WIDTH, HEIGHT = 4, 8
SQUARES = range(WIDTH * HEIGHT)
"""Those of the board for two, as are its files and its width."""
ZONE = len(SQUARES) // 2
NAMES = [
    f"{file}{rank}" for half in (FILES, "efgh") for rank in range(1, HEIGHT + 1) for file in half
]

EMPTY, PAWN, DRONE, QUEEN = ".", "p", "d", "q"
POINTS = {PAWN: 1, DRONE: 2, QUEEN: 3}
MERGED = {(PAWN, PAWN): DRONE, (PAWN, DRONE): QUEEN, (DRONE, PAWN): QUEEN}

_DIAGONAL = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_STRAIGHT = ((0, -1), (-1, 0), (1, 0), (0, 1))
_GAITS = {PAWN: (_DIAGONAL, 1), DRONE: (_STRAIGHT, 2), QUEEN: (_DIAGONAL + _STRAIGHT, HEIGHT)}


class Layout:
    """The board for a number of players."""

    def __init__(self, files: str, owners: tuple[Seat, ...], start: str) -> None:
        self.files, self.start = files, start
        self.squares = range(len(start))
        self.rows = [
            [NAMES.index(f"{file}{rank}") for file in files] for rank in range(HEIGHT, 0, -1)
        ]
        """The squares as they are seen, from rank 8 down."""
        self.owners = [owners[square // ZONE] for square in self.squares]
        """The seat in whose zone each square lies."""
        self.corners = [ZONE * owners.index(seat) for seat in range(len(owners))]
        """The first square of each seat's zone."""
        self.rays = {
            piece: [[self._ray(square, way, reach) for way in ways] for square in self.squares]
            for piece, (ways, reach) in _GAITS.items()
        }
        """For a piece on a square, the squares in each direction that it moves, nearest first."""

    def _ray(self, square: int, way: tuple[int, int], reach: int) -> list[int]:
        file, rank = self.files.index(NAMES[square][0]), int(NAMES[square][1])
        steps = ((file + n * way[0], rank + n * way[1]) for n in range(1, reach + 1))
        return [
            self.rows[HEIGHT - y][x]
            for x, y in steps
            if 0 <= x < len(self.files) and 0 < y <= HEIGHT
        ]


_LOWER_RIGHT, _LOWER_LEFT = ".dqq.pdq.ppd....", "qqd.qdp.dpp....."
LAYOUTS = {
    2: Layout(FILES, (0, 1), _LOWER_RIGHT + _LOWER_RIGHT[::-1]),
    4: Layout(
        "abcdefgh",
        (1, 2, 0, 3),
        _LOWER_LEFT + _LOWER_RIGHT[::-1] + _LOWER_RIGHT + _LOWER_LEFT[::-1],
    ),
}


def zone_of(square: int) -> Seat:
    """On the board for two."""
    return square // ZONE
