"""Battleship: both grids, with a window of the one that is fired at as buttons.

That window stays where its player left it. A menu reaches beyond it: to the squares beside a hit,
to the other windows, and to some open water in them.
"""

from bot.games.battleship import grid
from bot.games.battleship.fleet import fleet_screen
from bot.games.battleship.scene import Aiming
from bot.games.board import Board, Input, Scene, SetUp
from bot.games.pad import BoardAction, Pad
from bot.ui.screen import MOST_OPTIONS, Button, Option, Screen, Style
from bot.ui.words import _, lines, ngettext
from rules.battleship import GAME
from rules.battleship.grid import NAMES, SIZE
from rules.battleship.view import BattleshipView, Waters
from rules.battleship.wrecks import beside_hits
from rules.game import SEATS, Seat, View

_CORNERS = tuple(map(NAMES.index, ("A1", "A6", "D6", "G6", "G1", "D1")))
"""Of the windows, clockwise. Each shares a row with the one below it."""
_SHOTS = {grid.MISS: "🌊", grid.HIT: "💥", grid.SUNK: "💀"}
_MOST_LENGTHS = 7


def _window(corner: int) -> list[range]:
    starts = range(corner, corner + grid.WINDOW_ROWS * SIZE, SIZE)
    return [range(start, start + grid.WINDOW_COLUMNS) for start in starts]


def _holds(corner: int, square: int) -> bool:
    return any(square in row for row in _window(corner))


def _corner_of(square: int) -> int:
    """The lower, where two windows hold it."""
    return max(corner for corner in _CORNERS if _holds(corner, square))


def _corner_at(path: str) -> int:
    """A path is a square of the window."""
    return _corner_of(NAMES.index(path)) if path in NAMES else 0


def _span(corner: int) -> str:
    return f"{NAMES[corner]}–{NAMES[_window(corner)[-1][-1]]}"


def _shot_at(square: int) -> str:
    return f"{NAMES[square]} {NAMES[_corner_of(square)]}"


class BattleshipBoard(Board[BattleshipView]):
    is_roomy = has_window = True

    def draw(self, view: BattleshipView, scene: Scene) -> str:
        if scene.seat is None:
            return lines(*(_named(view, scene, seat) for seat in SEATS), grid.legend())
        target, corner = 1 - scene.seat, _corner_at(scene.path)
        if not scene.players:
            return grid.as_text(grid.cells_of(view.waters[target]), corner)
        return grid.side_by_side([*map(grid.cells_of, view.waters)], target, corner)

    def pictured(self, view: BattleshipView, scene: Scene) -> View:
        return view if scene.seat is None else Aiming(view.waters, scene.seat, view.over)

    def standing(self, view: BattleshipView, seat: Seat) -> str:
        afloat = view.waters[seat].afloat
        if 0 < len(afloat) <= _MOST_LENGTHS:
            # Translators: of ships that are not sunk.
            return _("afloat: **{lengths}**", lengths=" ".join(map(str, afloat)))
        return ngettext("**{count}** ship afloat", "**{count}** ships afloat", len(afloat))

    def choices(self, pad: Pad, view: BattleshipView, scene: Scene) -> Input:
        target, corner = view.waters[1 - (scene.seat or 0)], _corner_at(scene.path)
        cells, warm = grid.cells_of(target), beside_hits(target)

        def button(square: int) -> Button:
            if cells[square] != grid.UNTRIED:
                return pad.inert(_SHOTS[cells[square]], NAMES[square])
            style = Style.RED if square in warm else Style.BLUE
            return pad.move(NAMES[square], f"{NAMES[square]} {NAMES[corner]}", style)

        window = [[button(square) for square in row] for row in _window(corner)]
        turn, with_room = _CORNERS.index(corner), set(map(_corner_of, target.untried()))
        others = [other for other in _CORNERS[turn + 1 :] + _CORNERS[:turn] if other in with_room]
        options = _beyond(pad, target, corner, warm, others)
        is_warm = not all(_holds(corner, square) for square in warm)
        placeholder = _("More squares beside the hit…") if is_warm else _("Elsewhere…")
        onwards = pad.pick("↻", NAMES[others[0]], Style.GREY) if others else pad.inert("↻", "next")
        # Translators: follows “Your move:”.
        ask = _("pick a square")
        if scene.players:
            # Translators: follows “Ada to move:”.
            ask = _("fire at {side}", side=scene.players[1 - (scene.seat or 0)])
        return Input(ask, [*window, pad.moves(placeholder, options)], onwards)

    def secret_label(self) -> str:
        # Translators: a button. At most 80 characters.
        return _("My fleet")

    def secret(
        self, pad: Pad, view: BattleshipView, text: str, seat: Seat, set_up: SetUp
    ) -> Screen:
        return fleet_screen(pad, view.waters[seat], view.waters[1 - seat], set_up)


def _side(scene: Scene, seat: Seat) -> str:
    return " ".join((GAME.sides[seat], *scene.players[seat : seat + 1]))


def _named(view: BattleshipView, scene: Scene, owner: Seat) -> str:
    title = _("**The waters of {side}**", side=_side(scene, owner))
    return lines(title, grid.as_text(grid.cells_of(view.waters[owner])))


def _where(corner: int) -> str:
    # Translators: a part of the grid.
    right = _("Top right"), _("Middle right"), _("Bottom right")
    # Translators: a part of the grid.
    left = _("Bottom left"), _("Middle left")
    return (_("Top left"), *right, *left)[_CORNERS.index(corner)]


def _beyond(
    pad: Pad, target: Waters, corner: int, warm: list[int], others: list[int]
) -> list[Option]:
    """What the menu offers outside the window."""
    untried = set(target.untried())
    outside = [square for square in sorted(untried) if not _holds(corner, square)]
    beside = [square for square in outside if square in warm][: MOST_OPTIONS - len(others)]
    # Translators: describes a square in a menu.
    options = [pad.listed(NAMES[square], _shot_at(square), _("Beside a hit")) for square in beside]
    for other in others:
        # Translators: an item of a menu.
        label = _("Show {squares}", squares=_span(other))
        options.append(pad.option(label, BoardAction.PICK, NAMES[other], _where(other)))

    def openness(square: int) -> tuple[int, int, int]:
        row, column = divmod(square, SIZE)
        around = ((row + dr, column + dc) for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        free = sum(0 <= c < SIZE and r * SIZE + c in untried for r, c in around)
        return (row + column) % 2, free, square * 37 % len(NAMES)  # The last one scatters ties.

    cold = sorted((square for square in outside if square not in warm), key=openness, reverse=True)
    spread = sorted(cold[: MOST_OPTIONS - len(options)])
    return options + [pad.listed(NAMES[square], _shot_at(square)) for square in spread]


BOARD = BattleshipBoard()
