"""Notes when the bot is up, so that no clock runs against a player while it is down."""

import math
import time
from collections.abc import Callable

from bot.matches.timing import LEASE
from bot.store import Transaction
from bot.store.shards import Shards

_EVERY = 5
_STALLED = 15
"""A gap this long between beats means that the process or its database was stuck."""
_JUMP = 2
"""The host's clock counts as having been set when it strays this far from the time that passed."""


class Pulse:
    def __init__(self, shards: Shards, live_shards: Callable[[], list[int]]) -> None:
        self._count = shards.count
        self._live_shards = live_shards
        self._steady: set[int] = set()
        self._beaten_at = 0.0
        # Real time, whatever clock the matches run on: it is the process that is being timed.
        self._last = 0.0, 0.0

    def miss(self) -> None:
        """The database has failed, so the time since the last beat was an outage, however short."""
        self._steady = set()

    async def beat(self, tx: Transaction, now: float, urgent: bool) -> Callable[[], None]:
        """Call what this returns once the transaction has been committed."""
        live, at = set(self._live_shards()), (time.time(), time.perf_counter())
        by_the_host, passed = at[0] - self._last[0], at[1] - self._last[1]
        if passed >= _STALLED or abs(by_the_host - passed) >= _JUMP:
            self.miss()
        self._steady &= live
        if not urgent and live == self._steady and 0 <= now - self._beaten_at < _EVERY:
            return lambda: None
        for shard in sorted(live):
            await self._follow_the_clock_back(tx, shard, now)
            await tx.uptime.beat(self._count, shard, now, was_down=shard not in self._steady)

        def committed() -> None:
            self._steady, self._last, self._beaten_at = live, at, now

        return committed

    async def _follow_the_clock_back(self, tx: Transaction, shard: int, now: float) -> None:
        """A jump ahead is an outage like any other. After a jump back, time goes on from here."""
        seen_at = await tx.uptime.last_seen(self._count, shard)
        if seen_at is not None and seen_at - now >= _JUMP:
            shards = Shards(self._count, (shard,))
            await tx.matches.turn_back(seen_at - now, (now - LEASE, now), shards)
            await tx.tournaments.release_claims(now, math.inf, shards)
            await tx.uptime.turn_back(self._count, shard, seen_at - now, now)
