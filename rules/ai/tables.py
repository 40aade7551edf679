"""What the games share that have one AI for two seats and another for a table."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar

from rules.ai.judgement import Prospect
from rules.ai.levels import knows_rungs, takes_rungs

P = ParamSpec("P")
R = TypeVar("R")

AMBITION = 0.6
"""The weight that an AI gives to first place, beside the share of its rivals that it beats."""
_LONGEST_THOUGHT = 0.15


def brisk(seconds: float | None) -> float | None:
    """The seconds for a move at a table, where a person may wait for five AIs in a row."""
    return None if seconds is None else min(seconds, _LONGEST_THOUGHT)


def by_seats(
    for_two: Callable[Concatenate[Any, P], R], for_more: Callable[Concatenate[Any, P], R]
) -> Callable[Concatenate[Any, P], R]:
    """Hands a view to one function or the other, by its `players`."""

    def either(view: Any, /, *rest: P.args, **named: P.kwargs) -> R:
        return (for_two if view.players == 2 else for_more)(view, *rest, **named)

    return takes_rungs(either) if knows_rungs(for_two) and knows_rungs(for_more) else either


def for_the_mover(
    weigh_seats: Callable[[Any, int], Sequence[Prospect]],
) -> Callable[[Any, int], Prospect]:
    return lambda view, nodes: weigh_seats(view, nodes)[int(view.to_move)]
