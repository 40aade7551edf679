"""The opponents in Martian Chess."""

from collections.abc import Sequence

from rules.ai.levels import Level
from rules.ai.searcher import Searcher, Style
from rules.ai.stalling import repeats, stands_still
from rules.martianchess.board import POINTS
from rules.martianchess.engine import POINT, MartianEngine, pack
from rules.martianchess.state import MartianChessState

_DULL_MOVES = 12


def engine_for(state: MartianChessState) -> MartianEngine:
    low, high = (
        sum((POINTS.get(piece, 0) >> bit & 1) << square for square, piece in enumerate(state.cells))
        for bit in (0, 1)
    )
    lead = state.scores[state.to_move] - state.scores[1 - state.to_move]
    start, end = state.crossing or (0, 0)
    rest = pack(state.to_move, lead, end << 5 | start, state.quiet_limit - state.quiet)
    return MartianEngine(low, high, rest, state.quiet_limit)


def write(state: MartianChessState, move: int) -> str:
    return next(str(legal) for legal in state.moves() if legal[:2] == divmod(move, 32))


def is_stalled(states: Sequence[MartianChessState]) -> bool:
    """The captures have dried up, or the moves go round in a circle.

    Quiet moves before the first capture are only the opening.
    """
    dried_up = any(states[-1].captured) and stands_still(
        states, lambda state: state.captured, _DULL_MOVES
    )
    return dried_up or repeats(states, lambda state: (state.cells, state.to_move))


SEARCHER = Searcher(
    engine_for,
    write,
    {
        Level.EASY: Style(depth=2, noise=4 * POINT, settles=False, haste=0.2),
        2: Style(depth=2, noise=POINT * 5 // 2, settles=False, haste=0.16),
        Level.MEDIUM: Style(depth=2, noise=POINT * 5 // 4, settles=False, haste=0.13),
        4: Style(depth=2, noise=POINT * 6 // 5, haste=0.12),
        5: Style(depth=3, noise=POINT * 2 // 3, haste=0.1),
        Level.HARD: Style(nodes=3000, noise=POINT // 3, haste=0.06),
        7: Style(nodes=10_000, noise=POINT // 6, haste=0.03),
        Level.EXPERT: Style(nodes=40_000, noise=POINT // 16),
    },
    clear_lead=2 * POINT,
)
