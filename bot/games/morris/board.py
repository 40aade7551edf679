"""Morris: a button for each point, about where it lies, and a menu of whole moves."""

from collections.abc import Sequence

from bot.games.board import Board, Input, Scene, Tiles
from bot.games.morris import tiles
from bot.games.pad import Pad, Played
from bot.ui.screen import MOST_OPTIONS, Button, Menu, Style
from bot.ui.words import _, lines, monospaced, ngettext, pgettext, say
from rules import Game
from rules.game import Seat
from rules.morris.board import NAMES, each
from rules.morris.notation import Move, read_move
from rules.morris.state import COLOURS, MorrisState
from rules.morris.text import SIDES

# Five columns hold two squares, so the outer and the inner one are as drawn. The middle one's
# points lie between the outer one's. Files and ranks stay in order.
_LAYOUT = (
    "a7 b6 d7 d6 g7",
    "b4 c5 d5 e5 f6",
    "a4 c4 -  e4 g4",
    "b2 c3 d3 e3 f4",
    "a1 d2 d1 f2 g1",
)
_STONES = "⚫", "⚪"
_AS_EMOJI = "\ufe0f"
"""Without it a label may draw them as letters, whose colours a dark theme swaps."""
_BOARD = r"""
7 +-----------+-----------+
6 | \ +-------+-------+ / |
5 |   |   +---+---+   |   |
4 +---+---+       +---+---+
3 |   |   +---+---+   |   |
2 | / +-------+-------+ \ |
1 +-----------+-----------+
  a   b   c   d   e   f   g
""".strip("\n")


def _steps(move: Move) -> list[str]:
    """The points that are tapped for it, in order."""
    return [NAMES[point] for point in move if point is not None]


def _taken(view: MorrisState, scene: Scene) -> list[str]:
    """The points that have been tapped so far, if they begin a legal move."""
    taken = scene.path.rstrip("|").split("|")
    legal = view.moves() if scene.seat == view.to_move else []
    return taken if any(_steps(move)[: len(taken)] == taken for move in legal) else []


class MorrisBoard(Board[MorrisState]):
    is_roomy = True

    def draw(self, view: MorrisState, scene: Scene) -> str:
        landed = {read_move(played.move).end for played in scene.last_turn}
        chosen = {NAMES.index(name) for name in _taken(view, scene)}
        if scene.emojis:
            names = tiles.rows(view, landed, chosen)
            return lines(*("".join(scene.emojis[name] for name in row) for row in names))
        empty = _BOARD if view.variant == "uu" else _BOARD.replace("/", " ").replace("\\", " ")
        rows = [[*row, " "] for row in empty.splitlines()]
        for seat in (0, 1):
            for point in each(view.pieces[seat]):
                column, row = tiles.place_of(point)
                piece = f"[{SIDES[seat]}]" if point in landed else f" {SIDES[seat]} "
                rows[row][1 + 4 * column : 4 + 4 * column] = piece
        for column, row in map(tiles.place_of, chosen):
            rows[row][1 + 4 * column], rows[row][3 + 4 * column] = "(", ")"
        return monospaced(lines(*("".join(row).rstrip() for row in rows)))

    def tiles(self) -> Tiles:
        return tiles.all_tiles()

    def marks(self, game: Game) -> tuple[str, str]:
        return _STONES

    def standing(self, view: MorrisState, seat: Seat) -> str:
        # Translators: pieces yet to be placed.
        held = ngettext("**{count}** in hand", "**{count}** in hand", view.hands[seat])
        # Translators: pieces that remain.
        left = ngettext("**{count}** left", "**{count}** left", view.left(seat))
        count = held if view.hands[seat] else left
        phase = [] if view.outcome or view.hands[seat] else [say(view.phase(seat))]
        return ", ".join((say(COLOURS[seat]), count, *phase))

    def name(self, move: str) -> str:
        start, end, removed = read_move(move)
        name = (
            NAMES[end]
            if start is None
            else pgettext("move", "{start} to {end}", start=NAMES[start], end=NAMES[end])
        )
        return (
            # Translators: a move that also removes a piece.
            name if removed is None else _("{move}, takes {point}", move=name, point=NAMES[removed])
        )

    def told(self, game: Game, turn: Sequence[Played]) -> str:
        return self.bold(turn[-1].move)

    def choices(self, pad: Pad, view: MorrisState, scene: Scene) -> Input:
        legal = view.moves() if scene.seat == view.to_move else []
        taken = _taken(view, scene)
        moves = [move for move in legal if _steps(move)[: len(taken)] == taken]
        onward: dict[str, list[Move]] = {}
        for move in moves:
            onward.setdefault("".join(_steps(move)[len(taken) :][:1]), []).append(move)
        is_placing = bool(view.hands[view.to_move])
        is_removing = len(taken) == (1 if is_placing else 2) and "" not in onward
        back = "|".join(taken[:-1])
        stones = {NAMES[at]: _STONES[seat] for seat in (0, 1) for at in each(view.pieces[seat])}

        def button(point: str) -> Button:
            leads_to = onward.get(point, [])
            if point in taken[-1:]:
                return pad.pick(point, f"{back}|", Style.GREEN)
            if not leads_to:
                return pad.inert(stones[point] + _AS_EMOJI if point in stones else point, point)
            is_mill = any(move.removed is not None for move in leads_to)
            style = Style.RED if is_removing else Style.GREEN if is_mill else Style.BLUE
            # The last point tapped may be free again by now, and a double tap would place there.
            needs_a_second_step = not taken and (not is_placing or point == scene.path[1:])
            if len(leads_to) == 1 and not needs_a_second_step:
                return pad.move(point, f"{leads_to[0]} x{point}", style)
            return pad.pick(point, "|".join((*taken, point)), style)

        middle = pad.pick(_("Back"), back, Style.GREY) if taken else pad.inert("·", "middle")
        if "" in onward:
            middle = pad.move("✓", f"{onward[''][0]} -", Style.GREEN)
        rows = [[middle if p == "-" else button(p) for p in row.split()] for row in _LAYOUT]
        return Input(_ask(taken, is_placing, is_removing), [self._menu(pad, moves), *rows])

    def _menu(self, pad: Pad, moves: list[Move]) -> Menu:
        """Mills come first. With too many moves for it, it keeps to those that spare a tap."""
        moves = sorted(moves, key=lambda move: (move.removed is None, str(move)))
        if len(moves) > MOST_OPTIONS:
            moves = [move for move in moves if len(_steps(move)) > 1]
        # Translators: describes a move in a menu.
        mill = _("Closes a mill")
        options = [
            pad.listed(self.name(str(move)), f"{move} -", "" if move.removed is None else mill)
            for move in moves
        ]
        can_take = any(move.removed is not None for move in moves)
        return pad.moves(
            _("Pick a move: you can close a mill…") if can_take else _("Pick a move…"), options
        )


def _ask(taken: list[str], is_placing: bool, is_removing: bool) -> str:
    if is_removing:
        return _("{point} closes a mill, so take a piece with a red button", point=taken[-1])
    if is_placing:
        return _("press ✓ to place on {point}", point=taken[0]) if taken else _("place a piece")
    return _("move {point} to a free point", point=taken[0]) if taken else _("move a piece")


BOARD = MorrisBoard()
