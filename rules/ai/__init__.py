"""AI levels, and the search that the games share."""

from importlib.machinery import EXTENSION_SUFFIXES

from rules.ai import search


def is_compiled() -> bool:
    """Whether the search runs as machine code. It plays the same moves either way, only sooner."""
    return search.__file__.endswith(tuple(EXTENSION_SUFFIXES))
