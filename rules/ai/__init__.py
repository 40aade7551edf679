"""AI levels, and the search that the games share."""

from importlib.machinery import EXTENSION_SUFFIXES

from rules.ai import search
from rules.ai.levels import Level, Strength, rung_of

_EXPERT_SECONDS = 0.4


def is_compiled() -> bool:
    """Whether the search runs as machine code. A node budget gives the same move either way."""
    return search.__file__.endswith(tuple(EXTENSION_SUFFIXES))


def seconds_against_people(level: Strength) -> float | None:
    """The node budgets are sized for plain Python, so a compiled expert has time to spare."""
    return _EXPERT_SECONDS if rung_of(level) == Level.EXPERT.rung and is_compiled() else None
