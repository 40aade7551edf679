"""Martian Chess puzzles: be ahead, and empty a zone."""

from collections.abc import Hashable

from rules.ai.budget import UNLIMITED
from rules.martianchess.ai import engine_for
from rules.martianchess.board import EMPTY, WIDTH
from rules.martianchess.state import MartianChessState
from rules.puzzles.games.genre import Band, Genre
from rules.puzzles.oracle import EngineOracle, Oracle
from rules.puzzles.prover import Prover

_DEEPEST = 7
_FEW_PIECES = 5
_MOST_IN_THE_EMPTIER_ZONE = 3


def _is_ending(state: MartianChessState) -> bool:
    """Waiting for the count of moves without a capture to run out is no puzzle."""
    fewest = min(len(state.zone(seat).replace(EMPTY, "")) for seat in (0, 1))
    return state.quiet + _DEEPEST < state.quiet_limit and fewest <= _MOST_IN_THE_EMPTIER_ZONE


def _is_sparse(state: MartianChessState) -> bool:
    """With more pieces, or points to make up, a deep win is too rare to be worth the search."""
    is_ahead = state.scores[state.to_move] >= state.scores[1 - state.to_move]
    return is_ahead and len(state.cells.replace(EMPTY, "")) <= _FEW_PIECES and _is_ending(state)


class MartianChessPuzzles(Genre[MartianChessState]):
    is_race = True
    bands = (
        *[Band(range(3, 4), _is_ending)] * 2,
        *[Band(range(5, 6), _is_ending)] * 4,
        Band(range(_DEEPEST, _DEEPEST + 1), _is_sparse),
    )
    last_plies = 11

    def oracle(self, state: MartianChessState, most_nodes: int = UNLIMITED) -> Oracle:
        return EngineOracle(engine_for, Prover(engine_for(state), most_nodes))

    def shape(self, state: MartianChessState) -> Hashable:
        cells = state.cells[::-1] if state.to_move else state.cells
        ranks = (cells[first : first + WIDTH] for first in range(0, len(cells), WIDTH))
        return min(cells, "".join(rank[::-1] for rank in ranks))
