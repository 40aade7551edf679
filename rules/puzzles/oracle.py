"""Answers about a game's states, from a search that leaves nothing out."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from rules.ai.search import Engine
from rules.game import Seat, State
from rules.puzzles.prover import Prover


class Oracle(ABC):
    """It serves one state and those that follow from it, and remembers what it has found."""

    @property
    def nodes(self) -> int:
        """The positions searched so far, where that varies from one question to the next."""
        return 0

    @abstractmethod
    def wins(self, state: Any, seat: Seat, plies: int) -> bool:
        """Whether this seat can force a win within so many plies, or at all with NO_LIMIT."""

    def lead(self, state: Any, seat: Seat) -> int:
        """What the seat is sure to be ahead by in the end; 0 where that is not worked out."""
        return 0

    def distance(self, state: State, seat: Seat, most: int) -> int | None:
        """The fewest plies in which the seat can force a win, if that is no more than `most`."""
        return next((plies for plies in range(most + 1) if self.wins(state, seat, plies)), None)


class EngineOracle(Oracle):
    def __init__(self, engine_for: Callable[[Any], Engine], prover: Prover) -> None:
        self._engine_for, self._prover = engine_for, prover

    @property
    def nodes(self) -> int:
        return self._prover.nodes

    def wins(self, state: State, seat: Seat, plies: int) -> bool:
        if state.outcome:
            return state.outcome.winner == seat
        return self._prover.wins(self._engine_for(state), state.to_move == seat, plies)
