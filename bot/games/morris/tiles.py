"""Morris in emojis. A free point shows its name, and the axes name those under a piece."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from typing import TYPE_CHECKING

from bot.games.board import TILE, Tiles
from bot.games.morris.scene import draw_piece
from bot.pictures.colours import DARK_WOOD, GOOD, LAST, WOOD, blend
from rules.game import Seat
from rules.morris.board import LINKS, NAMES, POINTS
from rules.morris.state import MorrisState

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

_SIZE, _HALF, _PEN = 7, TILE // 2, 8
_MIDDLE = _HALF, _HALF
_GROUND = blend(WOOD, (255, 240, 208), 0.45)
_FILES, _RANKS = "abcdefg", "7654321"
_GROUNDS = {"": _GROUND, "L": LAST, "C": GOOD}
"""Under a piece: plain, the last to move, or chosen."""
_Ways = frozenset[tuple[int, int]]


def place_of(point: int) -> tuple[int, int]:
    """Its column, and its row from the top."""
    return ord(NAMES[point][0]) - ord("a"), _SIZE - int(NAMES[point][1])


@cache
def _empty_board(variant: str) -> dict[tuple[int, int], tuple[str, str, _Ways]]:
    """For each place: its tile's name, the words on it, and the ways in which lines leave it."""
    ways: dict[tuple[int, int], set[tuple[int, int]]] = {}
    for link in LINKS[variant]:
        (x, y), end = sorted(map(place_of, link))
        dx, dy = (end[0] > x) - (end[0] < x), (end[1] > y) - (end[1] < y)
        while (x, y) != end:
            ways.setdefault((x, y), set()).add((dx, dy))
            x, y = x + dx, y + dy
            ways.setdefault((x, y), set()).add((-dx, -dy))
    words = {place_of(point): NAMES[point] for point in POINTS}
    board = {(_SIZE // 2, _SIZE // 2): ("none", "", _Ways())}
    for place, leaving in ways.items():
        slant = "u" if any(dx and dy for dx, dy in leaving) else ""
        name = words[place] + slant if place in words else "h" if (1, 0) in leaving else "v"
        board[place] = name, words.get(place, ""), frozenset(leaving)
    return board


def _piece_name(seat: Seat, ground: str) -> str:
    return ("black", "white")[seat] + ground


def rows(view: MorrisState, landed: set[int], chosen: set[int]) -> Iterator[list[str]]:
    """A chosen point shows the mover's piece, which has come there or is about to leave."""
    names = {place: tile[0] for place, tile in _empty_board(view.variant).items()}
    for seat in (0, 1):
        own = (point for point in POINTS if view.pieces[seat] >> point & 1)
        names |= {place_of(point): _piece_name(seat, "L" * (point in landed)) for point in own}
    names |= {place_of(point): _piece_name(view.to_move, "C") for point in chosen}
    for row, rank in enumerate(_RANKS):
        yield [f"axis{rank}", *(names[column, row] for column in range(_SIZE))]
    yield ["axis", *(f"axis{file}" for file in _FILES)]


def all_tiles() -> Tiles:
    empty = (tile for variant in LINKS for tile in _empty_board(variant).values())
    lines = {name: partial(_lines, words, ways) for name, words, ways in empty}
    pieces = {_piece_name(*sort): partial(_piece, *sort) for sort in product((0, 1), _GROUNDS)}
    axes = {f"axis{name}": partial(_axis, name) for name in ("", *_FILES, *_RANKS)}
    return lines | pieces | axes


def _axis(name: str, canvas: "Canvas") -> None:
    canvas.box(_MIDDLE, TILE, TILE, DARK_WOOD)
    if name:
        canvas.text(_MIDDLE, name, 64, _GROUND)


def _lines(words: str, ways: _Ways, canvas: "Canvas") -> None:
    canvas.box(_MIDDLE, TILE, TILE, _GROUND)
    for dx, dy in ways:
        canvas.line(_MIDDLE, (_HALF + dx * _HALF, _HALF + dy * _HALF), DARK_WOOD, _PEN)
    if words:
        canvas.disc(_MIDDLE, 33, _GROUND)
        canvas.text(_MIDDLE, words, 50, DARK_WOOD)


def _piece(seat: Seat, ground: str, canvas: "Canvas") -> None:
    canvas.box(_MIDDLE, TILE, TILE, _GROUNDS[ground])
    draw_piece(canvas, _MIDDLE, seat, 42)
