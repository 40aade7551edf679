"""How much a search may do before it has to answer."""

from time import perf_counter
from typing import Final

from mypy_extensions import i64

UNLIMITED: Final = 1 << 60
# Leaves time to unwind the search and free its table.
_USABLE_SHARE: Final = 0.95


class Budget:
    """A count of nodes, and a deadline if the caller gave seconds."""

    def __init__(self, nodes: i64, seconds: float | None = None) -> None:
        self.limit: i64 = nodes
        self.nodes: i64 = 0
        self.spent = False
        self._timed = seconds is not None
        self._deadline = 0.0 if seconds is None else perf_counter() + seconds * _USABLE_SHARE
        self._next_check: i64 = 0

    def spend(self, nodes: i64) -> bool:
        """Count some work, and say whether the search must stop."""
        self.nodes += nodes
        if self.nodes >= self._next_check:
            self._next_check = self.nodes + 32
            if self.nodes >= self.limit or (self._timed and perf_counter() >= self._deadline):
                self.spent = True
        return self.spent
