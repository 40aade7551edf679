"""What a game tells the puzzles about itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from rules.ai.budget import UNLIMITED
from rules.game import State
from rules.puzzles.oracle import Oracle

S = TypeVar("S", bound=State)


class Band(NamedTuple):
    """A kind of puzzle. Left to chance, the commonest kind would crowd out the others."""

    depths: range
    admits: Callable[[Any], bool]
    """Whether a position is worth searching for one."""


class Genre(ABC, Generic[S]):
    is_race: bool
    """Whether the win must come within the puzzle's depth. Otherwise any win will do."""
    bands: tuple[Band, ...]
    """Seven, with repeats. Each supplies an equal share of the stock."""
    boards: tuple[Mapping[str, object], ...] = ({},)
    """The options of the games that puzzles are taken from, in turn."""
    last_plies = 20
    """How much of a game's end is searched."""
    most_moves = 8
    """The solver's, in the main line."""

    @abstractmethod
    def oracle(self, state: S, most_nodes: int = UNLIMITED) -> Oracle: ...

    @abstractmethod
    def shape(self, state: S) -> Hashable:
        """The same for positions that differ only in colours, score or by a mirror."""

    def gain(self, before: S, after: S) -> int:
        """What a move took at once."""
        assert before.scores and after.scores
        return after.scores[before.to_move] - before.scores[before.to_move]
