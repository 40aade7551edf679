"""Mancala's opponents."""

from rules.ai.levels import Level
from rules.ai.searcher import Searcher, Style
from rules.mancala.endgame import endgame
from rules.mancala.engine import LEAD_BIAS, SEED, MancalaEngine
from rules.mancala.state import MancalaState


def engine_for(state: MancalaState) -> MancalaEngine:
    mover, other = state.to_move, 1 - state.to_move
    mine, theirs = (int.from_bytes(bytes(state.pits(seat)), "little") for seat in (mover, other))
    lead = state.scores[mover] - state.scores[other]
    return MancalaEngine(mine, theirs, lead + LEAD_BIAS, state.empty_capture)


SEARCHER = Searcher(
    engine_for,
    lambda _state, move: str(move),
    {
        Level.EASY: Style(depth=1, noise=25 * SEED, settles=False),
        2: Style(depth=1, noise=10 * SEED, settles=False),
        Level.MEDIUM: Style(depth=1, noise=3 * SEED, settles=False),
        4: Style(depth=2, noise=SEED * 13 // 2, settles=False),
        5: Style(depth=3, noise=SEED * 11 // 2),
        Level.HARD: Style(depth=4, nodes=2000, noise=3 * SEED),
        7: Style(nodes=4000, noise=SEED * 3 // 2),
        Level.EXPERT: Style(nodes=80_000, noise=SEED // 4),
    },
    clear_lead=4 * SEED,
    endgame=endgame,
    counts_moves=False,
)
