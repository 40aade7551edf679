"""The way to a stored match: to look at it, or to lock and change it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random

from bot.core.events import Events
from bot.db import Store, Transaction
from bot.db.shards import Shards
from bot.jobs.scheduler import Now
from bot.match.errors import NoSuchMatch
from bot.match.events import CHANGED
from bot.match.model import Match
from bot.match.play.company import Company
from bot.match.storage.repository import MatchRepository
from bot.match.storage.transaction import MatchTransaction
from rules import Record

_GIVE_WAY = 0.5


@dataclass
class MatchStore:
    store: Store
    now: Now
    company: Company
    shards: Shards = field(default_factory=Shards)
    events: Events = field(default_factory=Events)
    rng: Random = field(default_factory=Random)
    settle: Callable[[int], Awaitable[None]] = field(init=False)
    """Does what a match's deadline calls for. The timekeeper provides it."""
    _latest: dict[int, asyncio.Event] = field(default_factory=dict, init=False)
    """For each match that is being changed, the end of the change that came last."""

    def within(self, tx: Transaction, match: Match) -> MatchTransaction:
        """For a match that the transaction is about to add."""
        return MatchTransaction(tx, MatchRepository(tx), self.events, match, self.now())

    async def get(self, match_id: int) -> Match:
        async with self.store.reading() as tx:
            match = await MatchRepository(tx).get(match_id)
        if match is None:
            raise NoSuchMatch(match_id)
        return match

    async def get_in_time(self, match_id: int) -> Match:
        """For a member who looks. If its time has run out, that takes effect first."""
        arrived_at, match = self.now(), await self.get(match_id)
        if not match.clock.is_out(arrived_at):
            return match
        await self.settle(match_id)
        return await self.get(match_id)

    async def record_of(self, match_id: int) -> tuple[Match, Record]:
        async with self.changing(match_id) as change:  # Locked, so that moves and position agree.
            match, moves = change.match, await change.matches.moves(match_id)
        return match, Record(match.first_state, moves, match.state)

    @asynccontextmanager
    async def changing(
        self, match_id: int, in_time: bool = False
    ) -> AsyncIterator[MatchTransaction]:
        """Lock a match, and commit what the block does to it. A refusal changes nothing.

        `in_time` is for what a member does: if it came too late, the deadline takes effect first.
        """
        arrived_at, earlier = self.now(), self._latest.get(match_id)
        ended = self._latest[match_id] = asyncio.Event()
        try:
            # Of two quick taps the first should count, but a pool of connections keeps no order.
            if earlier:
                with suppress(TimeoutError):
                    await asyncio.wait_for(earlier.wait(), _GIVE_WAY)
            async with self.store.writing() as tx:
                matches = MatchRepository(tx)
                match = await matches.get(match_id, lock=True)
                if match is None:
                    raise NoSuchMatch(match_id)
                if not (in_time and match.clock.is_out(arrived_at)):
                    before = match.display.version, match.position.line
                    yield MatchTransaction(tx, matches, self.events, match, self.now())
                    await matches.save(match)
                    if before != (match.display.version, match.position.line):
                        tx.announce(CHANGED, match_id)
                    return
        finally:
            ended.set()
            if self._latest.get(match_id) is ended:
                del self._latest[match_id]
        await self.settle(match_id)
        async with self.changing(match_id) as change:
            yield change
