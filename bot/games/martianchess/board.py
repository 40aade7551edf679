"""Martian Chess: a menu of whole moves, captures first, and one's own zone as buttons."""

from collections.abc import Sequence

from bot.games.board import Board, Input, Scene, Tiles
from bot.games.martianchess import tiles
from bot.games.pad import Pad, Played
from bot.ui.screen import ROW, Button, Style
from bot.ui.words import _, lines, monospaced, ngettext, small
from rules import Game, Outcome
from rules.martianchess.board import (
    DRONE,
    EMPTY,
    FILES,
    HEIGHT,
    NAMES,
    PAWN,
    POINTS,
    QUEEN,
    WIDTH,
    zone_of,
)
from rules.martianchess.notation import Move, read_move
from rules.martianchess.state import MartianChessState
from rules.martianchess.text import SIDES

_WARNING = 10
"""How near the end by lack of captures has to be for the board to mention it."""


def _rank(rank: int) -> range:
    return range(rank * WIDTH, (rank + 1) * WIDTH)


def _urgency(move: Move) -> tuple[int, bool, bool]:
    """Captures, the richest first; then joins; then the crossings, which may have no button."""
    gain = POINTS[move.suffix[1]] if move.suffix.startswith("-") else 0
    return -gain, not move.suffix, zone_of(move.start) == zone_of(move.end)


class MartianChessBoard(Board[MartianChessState]):
    is_roomy = True

    def draw(self, view: MartianChessState, scene: Scene) -> str:
        if view.players > 2:
            return super().draw(view, scene)
        landed = {read_move(played.move).end for played in scene.last_turn}
        board = _in_emojis(view, scene, landed) if scene.emojis else _in_letters(view, landed)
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
        moves = sorted(view.moves(), key=_urgency) if seat == view.to_move else []
        starts = {move.start for move in moves}
        held = next((square for square in starts if scene.path.endswith(NAMES[square])), None)
        moves = [move for move in moves if held in (None, move.start)]
        ends = {move.end: move for move in moves if held is not None}

        def button(square: int) -> Button:
            piece, name = view.cells[square], NAMES[square]
            label = name if piece == EMPTY else f"{piece.upper()} {name}"
            if square in ends:
                captures = ends[square].suffix.startswith("-")
                return pad.move(label, str(ends[square]), Style.RED if captures else Style.BLUE)
            if square == held:
                return pad.pick(_("Back"), "", Style.GREEN)
            if square in starts:
                return pad.pick(label, label, Style.BLUE if held is None else Style.GREY)
            return pad.inert(label, name)

        ranks = range(HEIGHT // 2 * seat, HEIGHT // 2 * (seat + 1))
        zone = [[button(square) for square in _rank(rank)] for rank in reversed(ranks)]
        # The far zone has no buttons, so one row on its side holds the squares that can be reached.
        far = [button(end) for end in ends if zone_of(end) != seat][:ROW]
        # Translators: a button that stands for the middle of the board.
        zone.insert(len(zone) * seat, far or [pad.inert(_("≈ the canal ≈"), "canal")])
        options = [pad.listed(self.name(str(move)), str(move), _gain(move)) for move in moves]
        can_capture = any(move.suffix.startswith("-") for move in moves)
        placeholder = _("Pick a move: you can capture…") if can_capture else _("Pick a move…")
        ask = _("you have the top half") if seat else _("you have the bottom half")
        if held is not None:
            ask = _("pick where {square} goes", square=NAMES[held])
        return Input(ask, [pad.moves(placeholder, options), *zone])


def _gain(move: Move) -> str:
    if move.suffix.startswith("-"):
        return ngettext("Scores {count} point", "Scores {count} points", POINTS[move.suffix[1]])
    crosses = zone_of(move.start) != zone_of(move.end)
    return _("Crosses the canal, and becomes theirs") if crosses else ""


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


def _in_letters(view: MartianChessState, landed: set[int]) -> str:
    notes, rows = _notes(), []
    for rank in reversed(range(HEIGHT)):
        cells = (
            (f"[{view.cells[n]}]" if n in landed else f" {view.cells[n]} ") for n in _rank(rank)
        )
        rows.append(f"{rank + 1} {''.join(cells).upper()}  {notes.get(rank, '')}".rstrip())
    rows.insert(HEIGHT // 2, "  " + "~" * 3 * WIDTH)
    return monospaced(lines(*rows, f"   {'  '.join(FILES)}"))


def _in_emojis(view: MartianChessState, scene: Scene, landed: set[int]) -> str:
    notes, rows = _notes(), []
    for rank in reversed(range(HEIGHT)):
        names = (
            tiles.name_of(square, view.cells[square], square in landed) for square in _rank(rank)
        )
        rows.append(
            f"{''.join(scene.emojis[name] for name in names)} {notes.get(rank, '')}".rstrip()
        )
    rows.insert(HEIGHT // 2, scene.emojis[tiles.CANAL] * WIDTH)
    return lines(*rows)


BOARD = MartianChessBoard()
