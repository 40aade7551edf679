"""Notes when the bot is up, so that no clock runs against a player while it is down."""

import time
from collections.abc import Callable

from bot.store import Transaction
from bot.store.shards import Shards

_EVERY = 5
_STALLED = 15
"""A gap this long between beats means that the process or its database was stuck."""


class Pulse:
    def __init__(self, shards: Shards, live_shards: Callable[[], list[int]]) -> None:
        self._count = shards.count
        self._live_shards = live_shards
        self._steady: set[int] = set()
        self._next = 0.0
        # Real time, whatever clock the matches run on: it is the process that is being timed.
        self._last = 0.0

    async def beat(self, tx: Transaction, now: float, urgent: bool) -> Callable[[], None]:
        """Call what this returns once the transaction has been committed."""
        live, at = set(self._live_shards()), time.time()
        self._steady &= live if at - self._last < _STALLED else set()
        if not urgent and live == self._steady and now < self._next:
            return lambda: None
        for shard in sorted(live):
            await tx.uptime.beat(self._count, shard, now, was_down=shard not in self._steady)

        def committed() -> None:
            self._steady, self._last, self._next = live, at, now + _EVERY

        return committed
