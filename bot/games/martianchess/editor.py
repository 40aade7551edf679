"""Setting up Martian Chess."""

from dataclasses import replace

from bot.games.editing import Count, Editor, Tool, toggled
from bot.ui.words import _
from rules.game import Seat
from rules.martianchess.board import DRONE, EMPTY, NAMES, PAWN, POINTS, QUEEN
from rules.martianchess.state import MartianChessState

_PIECES = PAWN, DRONE, QUEEN


def _names() -> dict[str, str]:
    return {PAWN: _("pawn"), DRONE: _("drone"), QUEEN: _("queen")}


def _worth(points: int) -> str:
    """Pieces that add up to it, with no pawn if that can be helped, since a set has few."""
    if points == 1:
        return PAWN
    drones = -points % POINTS[QUEEN]
    return QUEEN * ((points - drones * POINTS[DRONE]) // POINTS[QUEEN]) + DRONE * drones


class MartianChessEditor(Editor[MartianChessState]):
    def tools(self, state: MartianChessState) -> list[Tool]:
        return [Tool(_names()[piece]) for piece in _PIECES]

    def spots(self, state: MartianChessState) -> dict[str, str]:
        names = _names()
        return {
            name: name if piece == EMPTY else f"{name}, {names[piece]}"
            for name, piece in zip(NAMES, state.cells, strict=False)
        }

    def touched(self, state: MartianChessState, spot: str, tool: int) -> MartianChessState:
        cells = toggled(state.cells, NAMES.index(spot), _PIECES[tool], EMPTY)
        return replace(state, cells=cells, crossing=None, quiet=0)

    def cleared(self, state: MartianChessState) -> MartianChessState:
        start = MartianChessState.start(state.quiet_limit, state.players, state.teams)
        return replace(start, cells=EMPTY * len(state.cells))

    def count(self, state: MartianChessState) -> Count:
        most = sum(POINTS.get(piece, 0) for piece in state.layout.start)
        # Translators: a label for what each side has captured so far.
        return Count(_("Points"), state.scores, most)

    def with_count(self, state: MartianChessState, seat: Seat, value: int) -> MartianChessState:
        captured = (*state.captured[:seat], _worth(value), *state.captured[seat + 1 :])
        return replace(state, captured=captured)

    def with_mover(self, state: MartianChessState, seat: Seat) -> MartianChessState:
        return replace(state, to_move=seat, crossing=None)


EDITOR = MartianChessEditor()
