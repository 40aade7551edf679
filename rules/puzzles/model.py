"""A puzzle, and what it says to a move."""

from dataclasses import dataclass

from rules.game import State
from rules.puzzles.games import GENRES

GRADES = range(1, 8)
"""From the easiest, on Mondays, to the hardest, on Sundays."""


def grade_of(number: int) -> int:
    return GRADES[(number - 1) % len(GRADES)]


@dataclass(frozen=True)
class Puzzle:
    game: str
    number: int
    state: State
    answer: str
    """The only first move that wins within `depth`; without a `move_limit`, that wins at all."""
    depth: int
    """The fewest plies, both sides' together, within which the mover can force the win."""

    @property
    def grade(self) -> int:
        return grade_of(self.number)

    @property
    def move_limit(self) -> int | None:
        """The N of "win in N moves", or None where a win counts however long it takes."""
        return (self.depth + 1) // 2 if GENRES[self.game].is_race else None


@dataclass(frozen=True)
class Response:
    correct: bool
    """Whether the solver's newest move still wins."""
    reply: tuple[str, ...] = ()
    """The best defence's whole turn. Empty if the solver moves again or the game is over."""
    solved: bool = False
    """Whether the game is over and won, once the reply is played."""
    refutation: tuple[str, ...] = ()
    """After a wrong move, a defence that holds, up to the end of the defender's turn.

    It starts with the solver's own moves if the wrong one kept the turn, and is empty if that
    ended the game.
    """
