"""Martian Chess: one's own zone as buttons, and then a button for each of the piece's moves."""

from collections import deque
from collections.abc import Sequence

from bot.games.board import Board, Input, Scene, Tiles
from bot.games.martianchess import tiles
from bot.games.martianchess.tiles import Mark
from bot.games.pad import Pad, Played
from bot.ui.screen import Button, Rows, Style, in_rows
from bot.ui.words import _, lines, monospaced, ngettext, small
from rules import Game, Outcome
from rules.martianchess.board import (
    DRONE,
    EMPTY,
    FILES,
    HEIGHT,
    NAMES,
    PAWN,
    QUEEN,
    WIDTH,
    zone_of,
)
from rules.martianchess.notation import Move, read_move
from rules.martianchess.state import MartianChessState
from rules.martianchess.text import SIDES

_WARNING = 10
"""How near the end by lack of captures has to be for the board to mention it."""
_BRACKETS = {Mark.NONE: "  ", Mark.LAST: "[]", Mark.CHOSEN: "()", Mark.TARGET: "><"}


def _rank(rank: int) -> range:
    return range(rank * WIDTH, (rank + 1) * WIDTH)


def _chosen(view: MartianChessState, scene: Scene) -> dict[int, Move]:
    """The moves of the piece that has been tapped, by where they end."""
    moves = view.moves() if scene.seat == view.to_move else []
    return {move.end: move for move in moves if scene.path.endswith(NAMES[move.start])}


def _marks(view: MartianChessState, scene: Scene) -> dict[int, Mark]:
    marks = {read_move(played.move).end: Mark.LAST for played in scene.last_turn}
    for move in _chosen(view, scene).values():
        marks |= {move.start: Mark.CHOSEN, move.end: Mark.TARGET}
    return marks


def _colour(*moves: Move) -> Style:
    return Style.RED if any(move.suffix.startswith("-") for move in moves) else Style.BLUE


class MartianChessBoard(Board[MartianChessState]):
    is_roomy = True

    def draw(self, view: MartianChessState, scene: Scene) -> str:
        if view.players > 2:
            return super().draw(view, scene)
        marks = _marks(view, scene)
        board = _in_emojis(view, scene, marks) if scene.emojis else _in_letters(view, marks)
        left = view.quiet_limit - view.quiet
        if not view.quiet or not 0 < left <= _WARNING:
            return board
        warning = ngettext(
            "It ends unless the next move captures.",
            "It ends unless one of the next {count} moves captures.",
            left,
        )
        return lines(small(warning), board)

    def tiles(self) -> Tiles:
        return tiles.all_tiles()

    def name(self, move: str) -> str:
        start, end, piece, suffix = read_move(move)
        # Translators: the piece that moves, at the start of a move's name.
        mover = {PAWN: _("Pawn"), DRONE: _("Drone"), QUEEN: _("Queen")}[piece]
        facts = {"piece": mover, "start": NAMES[start], "end": NAMES[end]}
        if not suffix:
            # Translators: a move's name. With its values it must fit a line of a phone's menu.
            return _("{piece} {start} to {end}", **facts)
        return {
            "-p": _("{piece} {start} takes pawn {end}", **facts),
            "-d": _("{piece} {start} takes drone {end}", **facts),
            "-q": _("{piece} {start} takes queen {end}", **facts),
            "+d": _("{piece} {start} joins {end} into a drone", **facts),
            "+q": _("{piece} {start} joins {end} into a queen", **facts),
        }[suffix]

    def told(self, game: Game, turn: Sequence[Played]) -> str:
        return self.bold(turn[-1].move)

    def why(self, outcome: Outcome) -> str:
        best, second = sorted(outcome.scores or (0, 0), reverse=True)[:2]
        if outcome.winner is None or best != second:
            return super().why(outcome)
        return _(
            "one zone is empty, and a tie at {points} goes to whoever moved last",
            points=f"{best}–{second}",
        )

    def choices(self, pad: Pad, view: MartianChessState, scene: Scene) -> Input:
        if view.players > 2:
            return super().choices(pad, view, scene)
        seat = scene.seat or 0
        moves = view.moves() if seat == view.to_move else []
        ends = _chosen(view, scene)
        held = next((move.start for move in ends.values()), None)

        def button(square: int) -> Button:
            piece, name = view.cells[square], NAMES[square]
            # A row may have five buttons once a piece is chosen, so their labels are then short.
            label = name if piece == EMPTY or ends else f"{piece.upper()} {name}"
            if square in ends:
                return pad.move(label, str(ends[square]), _colour(ends[square]))
            if square == held:
                return pad.pick(_("Back"), "", Style.GREEN)
            if own := [move for move in moves if move.start == square]:
                return pad.pick(label, name, Style.GREY if ends else _colour(*own))
            return pad.inert(label, name)

        ranks = range(HEIGHT // 2 * seat, HEIGHT // 2 * (seat + 1))
        zone = [[button(square) for square in _rank(rank)] for rank in reversed(ranks)]
        far = [button(end) for end in sorted(ends, reverse=True) if zone_of(end) != seat]
        # Translators: follows “Ada to move:”.
        ask = _("pick a piece")
        if held is not None:
            ask = _("pick where {square} goes", square=NAMES[held])
        return Input(ask, _with_crossings(zone, far))


def _with_crossings(zone: list[list[Button]], crossings: list[Button]) -> Rows:
    """They make a fifth column, but not beside Back, which is wide.

    Any more stand in for squares that the piece cannot go to, the empty ones first.
    """
    waiting = deque(crossings)
    for row in zone:
        if waiting and all(button.style is not Style.GREEN for button in row):
            row.append(waiting.popleft())
    unused = [(row, n) for row in zone for n, b in enumerate(row) if b.style is Style.GREY]
    unused.sort(key=lambda place: not place[0][place[1]].disabled)
    for row, column in unused[: len(waiting)]:
        row[column] = waiting.popleft()
    return [*zone, *in_rows([*waiting])]


def _notes() -> dict[int, str]:
    """Beside the ranks, where no font can push a square out of line."""
    return {
        7: SIDES[1],
        # Translators: beside the board: letter, name and points. Q stays. At most 14 characters.
        5: _("Q queen, 3"),
        # Translators: the same; D stays. At most 14 characters.
        4: _("D drone, 2"),
        # Translators: the same; P stays. At most 14 characters.
        3: _("P pawn, 1"),
        0: SIDES[0],
    }


def _in_letters(view: MartianChessState, marks: dict[int, Mark]) -> str:
    notes, rows = _notes(), []
    for rank in reversed(range(HEIGHT)):
        cells = (view.cells[n].join(_BRACKETS[marks.get(n, Mark.NONE)]) for n in _rank(rank))
        rows.append(f"{rank + 1} {''.join(cells).upper()}  {notes.get(rank, '')}".rstrip())
    rows.insert(HEIGHT // 2, "  " + "~" * 3 * WIDTH)
    return monospaced(lines(*rows, f"   {'  '.join(FILES)}"))


def _in_emojis(view: MartianChessState, scene: Scene, marks: dict[int, Mark]) -> str:
    """Each rank is a heading, in which Discord draws emojis larger."""
    notes, rows = _notes(), []
    for rank in reversed(range(HEIGHT)):
        names = (tiles.name_of(n, view.cells[n], marks.get(n, Mark.NONE)) for n in _rank(rank))
        squares = " ".join(scene.emojis[name] for name in names)
        rows.append(f"## {squares} {notes.get(rank, '')}".rstrip())
    return lines(*rows)


BOARD = MartianChessBoard()
