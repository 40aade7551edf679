"""Games as someone outside the project would write them."""

import importlib
import sys
from enum import Enum
from pathlib import Path

from rules import Game, IllegalMove, Outcome, State, Step

EXAMPLE = Path(__file__).parents[2] / "examples" / "chomp"


def example(module="gamenight_chomp"):
    """A module of the example, which stays uninstalled."""
    sys.path.append(str(EXAMPLE))
    try:
        return importlib.import_module(module)
    finally:
        sys.path.remove(str(EXAMPLE))


class Ending(Enum):
    LAST_STONE = "the last stone is taken"


class Nim(State):
    """The least that a state can be: no dataclass, no equality and no hash."""

    __hash__ = None
    most = 3

    def __init__(self, stones=10, to_move=0):
        self.stones, self.to_move = stones, to_move

    @property
    def outcome(self):
        return None if self.stones else Outcome(1 - self.to_move, Ending.LAST_STONE)

    def legal_moves(self):
        return [str(count) for count in range(1, min(self.most, self.stones) + 1)]

    def position(self):
        return f"{self.stones} {self.to_move}"

    def text(self, viewer=None):
        return f"{self.stones} stones"

    def _step(self, move):
        if not 1 <= int(move) <= min(self.most, self.stones):
            raise IllegalMove("you cannot take that many")
        return Step(move, type(self)(self.stones - int(move), 1 - self.to_move))


def nim(state_type=Nim, **changes):
    def read_position(words, _options):
        stones, to_move = map(int, words)
        return state_type(stones, to_move)

    minimal = {
        "name": "nim",
        "title": "Nim",
        "rules": "Take stones. Whoever takes the last one wins.",
        "state_type": state_type,
        "start": lambda options, rng: state_type(),
        "read_position": read_position,
    }
    return Game(**minimal | changes)
