"""Signs that a game is going nowhere, read from the states that it has been through."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rules.game import State

S = TypeVar("S", bound=State)

_WITHOUT_SCORING = 30
_WITHOUT_A_SCORE = 100
"""With no score to go by, only great length shows that a game is stuck."""


def stands_still(states: Sequence[S], measure: Callable[[S], object], moves: int) -> bool:
    """Whether so many moves have left the measure as it was."""
    now = measure(states[-1])
    return len(states) > moves and all(measure(state) == now for state in states[-moves - 1 :])


def repeats(states: Sequence[S], board: Callable[[S], object]) -> bool:
    """Whether the last board has come up for the third time."""
    return list(map(board, states)).count(board(states[-1])) >= 3


def is_stalled(states: Sequence[State]) -> bool:
    """For a game that says nothing of its own."""
    moves = _WITHOUT_A_SCORE if states[-1].scores is None else _WITHOUT_SCORING
    return stands_still(states, lambda state: state.scores, moves) or repeats(
        states, lambda state: state.position()
    )
