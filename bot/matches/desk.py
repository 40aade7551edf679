"""The store and the clock, as the rest of this package uses them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random

from bot.matches.change import Change
from bot.matches.refusal import Refusal
from bot.store import Store
from bot.store.match import Match
from bot.store.shards import Shards

Clock = Callable[[], float]
_GIVE_WAY = 0.5


class NoSuchMatch(Refusal):
    def __init__(self, match_id: int) -> None:
        super().__init__(f"There is no match {match_id} here. `/games` lists yours.")


@dataclass
class Desk:
    store: Store
    clock: Clock
    rng: Random = field(default_factory=Random)
    shards: Shards = field(default_factory=Shards)
    settle: Callable[[int], Awaitable[None]] = field(init=False)
    """Does what a match's deadline calls for. The timekeeper provides it."""
    _latest: dict[int, asyncio.Event] = field(default_factory=dict, init=False)
    """For each match that is being changed, the end of the change that came last."""

    async def get(self, match_id: int) -> Match:
        async with self.looking(match_id) as change:
            return change.match

    @asynccontextmanager
    async def looking(self, match_id: int) -> AsyncIterator[Change]:
        """For the checks of a change, without making one."""
        async with self.store.reading() as tx:
            match = await tx.matches.get(match_id)
            if match is None:
                raise NoSuchMatch(match_id)
            yield Change(tx, match, self.clock())

    @asynccontextmanager
    async def acting(self, match_id: int, changes: bool = True) -> AsyncIterator[Change]:
        """For what a member does. If it came too late, the deadline takes effect first."""
        enter, arrived_at = self.changing if changes else self.looking, self.clock()
        async with enter(match_id) as change:
            if change.match.deadline is None or arrived_at < change.match.deadline:
                yield change
                return
        await self.settle(match_id)
        async with enter(match_id) as change:
            yield change

    @asynccontextmanager
    async def changing(self, match_id: int) -> AsyncIterator[Change]:
        """Lock a match, and commit what the block does to it. A refusal changes nothing."""
        earlier = self._latest.get(match_id)
        ended = self._latest[match_id] = asyncio.Event()
        try:
            # Of two quick taps the first should count, but a pool of connections keeps no order.
            if earlier:
                with suppress(TimeoutError):
                    await asyncio.wait_for(earlier.wait(), _GIVE_WAY)
            async with self.store.writing() as tx:
                match = await tx.matches.get(match_id, lock=True)
                if match is None:
                    raise NoSuchMatch(match_id)
                yield Change(tx, match, self.clock())
                await tx.matches.save(match)
        finally:
            ended.set()
            if self._latest.get(match_id) is ended:
                del self._latest[match_id]
