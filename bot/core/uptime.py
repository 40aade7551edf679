"""Notes when the bot is up, so that no clock runs against a player while it is down."""

import asyncio
import time
from collections.abc import Callable

from bot.core.events import Events, OutageEnded, TimeSetBack
from bot.core.timing import DAY
from bot.core.uptime_repository import UptimeRepository
from bot.db import Store, StoreError, Transaction
from bot.db.shards import Shards
from bot.jobs.scheduler import Now

_EVERY = 5
_STALLED = 15
"""A gap this long between beats means that the process or its database was stuck."""
_JUMP = 2
"""The host's clock counts as having been set when it strays this far from the time that passed."""
_OUTAGES_KEPT = 30 * DAY


class UptimeTracker:
    def __init__(
        self,
        store: Store,
        events: Events,
        now: Now,
        shards: Shards,
        live_shards: Callable[[], list[int]],
    ) -> None:
        self._store, self._events, self._now = store, events, now
        self._count = shards.count
        self._live_shards = live_shards
        self._steady: set[int] = set()
        self._beating = asyncio.Lock()
        self._beaten_at = 0.0
        # Real time, whatever clock the matches run on: it is the process that is being timed.
        self._last = 0.0, 0.0

    async def beat(self, since: float = 0) -> None:
        """Every few seconds; or at once, if there has been no beat `since` that moment."""
        async with self._beating:
            live, at = set(self._live_shards()), (time.time(), time.perf_counter())
            by_the_host, passed = at[0] - self._last[0], at[1] - self._last[1]
            is_broken = passed >= _STALLED or abs(by_the_host - passed) >= _JUMP
            self._steady &= set() if is_broken else live
            now = self._now()
            is_fresh = since <= self._beaten_at <= now < self._beaten_at + _EVERY
            if is_fresh and live == self._steady:
                return
            try:
                async with self._store.writing() as tx:
                    for shard in sorted(live):
                        await self._note(tx, shard, now)
            except StoreError:
                self._steady = set()  # It is an outage, however short.
                raise
            self._steady, self._last, self._beaten_at = live, at, now

    async def _note(self, tx: Transaction, shard: int, now: float) -> None:
        """A jump ahead is an outage like any other. After a jump back, time goes on from here."""
        uptime, was_down = UptimeRepository(tx), shard not in self._steady
        shards = Shards(self._count, (shard,))
        seen_at = await uptime.last_seen(self._count, shard)
        if seen_at is not None and seen_at - now >= _JUMP:
            await self._events.publish(tx, TimeSetBack(shards, seen_at - now, now))
            await uptime.turn_back(self._count, shard, seen_at - now, now)
        if was_down:
            await uptime.forget_before(now - _OUTAGES_KEPT)
        if lasted := await uptime.beat(self._count, shard, now, was_down):
            await self._events.publish(tx, OutageEnded(shards, lasted, now))
