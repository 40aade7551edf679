"""Martian Chess puzzles: be ahead, and empty a zone."""

from collections.abc import Hashable

from rules.ai.budget import UNLIMITED
from rules.game import SEATS
from rules.martianchess.ai import engine_for
from rules.martianchess.board import EMPTY, WIDTH
from rules.martianchess.state import MartianChessState
from rules.puzzles.games.genre import Genre
from rules.puzzles.oracle import EngineOracle, Oracle
from rules.puzzles.prover import Prover

_MOST_IN_THE_EMPTIER_ZONE = 3


class MartianChessPuzzles(Genre[MartianChessState]):
    is_race = True
    depths = (range(3, 4),) * 2 + (range(5, 6),) * 3 + (range(7, 8),) * 2
    last_plies = 11

    def oracle(self, state: MartianChessState, most_nodes: int = UNLIMITED) -> Oracle:
        return EngineOracle(engine_for, Prover(engine_for(state), most_nodes))

    def shape(self, state: MartianChessState) -> Hashable:
        cells = state.cells[::-1] if state.to_move else state.cells
        ranks = (cells[first : first + WIDTH] for first in range(0, len(cells), WIDTH))
        return min(cells, "".join(rank[::-1] for rank in ranks))

    def is_suitable(self, state: MartianChessState) -> bool:
        """Waiting for the count of moves without a capture to run out is no puzzle."""
        fewest = min(len(state.zone(seat).replace(EMPTY, "")) for seat in SEATS)
        has_time = state.quiet + self.depths[-1].stop < state.quiet_limit
        return has_time and fewest <= _MOST_IN_THE_EMPTIER_ZONE
