"""How hard a puzzle is likely to be for a person."""

from dataclasses import dataclass
from math import log2

from rules.game import State, Step
from rules.puzzles.games import GENRES
from rules.puzzles.model import Puzzle
from rules.puzzles.solving import Analysis

_MOST_TEMPTATIONS = 3


@dataclass(frozen=True)
class Traits:
    """All are measured along the main line."""

    moves: int
    """The solver's."""
    decisions: int
    """The solver's moves at which some other move would throw the win away."""
    bits: float
    """The luck that it takes to guess every decision."""
    temptations: int
    """The wrong first moves that take more at once than the answer."""
    refusals: int
    """The decisions at which every move that takes the most is wrong."""
    greedy_chance: float
    """How often a player who takes the most, and then leaves the least, would find the answer."""
    takes_most: bool
    """Whether the answer takes something, and no other move takes more."""

    @property
    def is_greedy(self) -> bool:
        return self.takes_most or self.greedy_chance >= 0.5


def difficulty(puzzle: Puzzle, traits: Traits) -> float:
    """Mostly how far one has to see; then how much there is to get wrong on the way."""
    lures = min(traits.temptations, _MOST_TEMPTATIONS) / 2 + traits.refusals
    return puzzle.depth + traits.decisions + traits.bits / 4 + lures - 2 * traits.is_greedy


def traits_of(puzzle: Puzzle, analysis: Analysis) -> Traits:
    gain, start = GENRES[puzzle.game].gain, puzzle.state
    states = [start, *(step.state for step in analysis.main_line()[:-1])]
    turns = [(ply, state) for ply, state in enumerate(states) if state.to_move == start.to_move]
    decisions, refusals, bits = 0, 0, 0.0
    for ply, state in turns:
        options = [step.state for step in _steps(state)]
        winning = [after for after in options if analysis.is_won(after, ply + 1)]
        decisions += len(winning) < len(options)
        bits += log2(len(options) / len(winning))
        most = max(gain(state, after) for after in options)
        refusals += all(gain(state, after) < most for after in winning)
    gains = {step.move: gain(start, step.state) for step in _steps(start)}
    temptations = sum(taken > gains[puzzle.answer] for taken in gains.values())
    greedy = [] if temptations else _greedy_moves(puzzle, gains)
    return Traits(
        moves=len(turns),
        decisions=decisions,
        bits=bits,
        temptations=temptations,
        refusals=refusals,
        greedy_chance=1 / len(greedy) if puzzle.answer in greedy else 0.0,
        takes_most=gains[puzzle.answer] > 0 and not temptations,
    )


def _greedy_moves(puzzle: Puzzle, gains: dict[str, int]) -> list[str]:
    gain, start, most = GENRES[puzzle.game].gain, puzzle.state, max(gains.values())

    def leaves(move: str) -> int:
        after = start.play(move)
        if after.to_move == start.to_move:
            return -1
        return max((gain(after, step.state) for step in _steps(after)), default=0)

    left = {move: leaves(move) for move, taken in gains.items() if taken == most}
    return [move for move in left if left[move] == min(left.values())]


def _steps(state: State) -> list[Step[State]]:
    return [state.step(move) for move in state.legal_moves()]
