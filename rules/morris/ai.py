"""Morris's opponents."""

from collections.abc import Sequence

from rules.ai.levels import Level
from rules.ai.searcher import Searcher, Style
from rules.ai.stalling import repeats, stands_still
from rules.morris.board import NAMES
from rules.morris.endgame import solved
from rules.morris.engine import PIECE, POINTS, MorrisEngine
from rules.morris.notation import Move
from rules.morris.state import MOVE_LIMIT, MorrisState

_RINGS = ("a7 d7 g7 g4 g1 d1 a1 a4", "b6 d6 f6 f4 f2 d2 b2 b4", "c5 d5 e5 e4 e3 d3 c3 c4")
_BOARD_POINTS = [NAMES.index(name) for ring in _RINGS for name in ring.split()]
"""The board's number for each of the engine's points."""
_DULL_MOVES = 20


def engine_for(state: MorrisState) -> MorrisEngine:
    mine, theirs = (
        sum((state.pieces[seat] >> point & 1) << bit for bit, point in enumerate(_BOARD_POINTS))
        | state.hands[seat] << POINTS
        for seat in (state.to_move, 1 - state.to_move)
    )
    return MorrisEngine(mine, theirs, MOVE_LIMIT - state.moves_made, state.variant == "uu")


def write(state: MorrisState, move: int) -> str:
    changed = [point for bit, point in enumerate(_BOARD_POINTS) if move >> bit & 1]
    *start, end = sorted(changed, key=lambda point: state.free >> point & 1)
    removed = _BOARD_POINTS[(move >> POINTS) - 1] if move >> POINTS else None
    return str(Move(start[0] if start else None, end, removed))


def is_stalled(states: Sequence[MorrisState]) -> bool:
    """No piece has been placed or taken for a good while, or the moves go round in a circle."""
    return stands_still(
        states, lambda state: (state.hands, state.free.bit_count()), _DULL_MOVES
    ) or repeats(states, lambda state: (state.pieces, state.hands, state.to_move))


SEARCHER = Searcher(
    engine_for,
    write,
    {
        Level.EASY: Style(depth=2, noise=8 * PIECE, settles=False, haste=0.65),
        2: Style(depth=2, noise=PIECE * 17 // 4, settles=False, haste=0.42),
        Level.MEDIUM: Style(depth=2, noise=PIECE * 5 // 2, settles=False, haste=0.22),
        4: Style(depth=2, noise=PIECE * 6 // 5, settles=False, haste=0.03),
        5: Style(depth=3, noise=PIECE),
        Level.HARD: Style(depth=4, nodes=2000, noise=PIECE * 2 // 5),
        7: Style(nodes=5000, noise=PIECE // 6),
        Level.EXPERT: Style(nodes=35_000, noise=PIECE // 25),
    },
    clear_lead=PIECE,
    endgame=solved,
)
