"""Erases a server's data some time after the app is removed from it."""

import logging
import time
from collections.abc import Collection

from bot.matches.desk import Desk
from bot.matches.timing import HOUR, KEPT_AFTER_LEAVING, KEPT_UNUSED
from bot.store import StoreError
from bot.store.meta import SCRUB_KEY

log = logging.getLogger(__name__)

_SCRUB_RETRY, _UNNOTICED, _REST = 10, 0.5, 200


class Retention:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._in_use: set[int] = set()
        self._noted: set[int] = set()
        self._owes_scrub, self._rests_until = False, 0.0
        self._tidied_at: float | None = None

    async def note_server(self, guild_id: int, present: bool) -> None:
        self._in_use.discard(guild_id)
        self._noted.discard(guild_id)
        async with self._desk.store.writing() as tx:
            await tx.servers.set_left([guild_id], None if present else self._desk.clock())

    async def note_servers(self, present: Collection[int]) -> None:
        """Catch up with the servers that added or removed the bot while it was down."""
        async with self._desk.store.writing() as tx:
            known = await tx.servers.presence(self._desk.shards)
            joined = [guild for guild, here in known.items() if not here and guild in present]
            left = [guild for guild, here in known.items() if here and guild not in present]
            await tx.servers.set_left(joined, None)
            await tx.servers.set_left(left, self._desk.clock())

    def note_use(self, guild_id: int) -> None:
        """A server that the bot is no member of has used the app. Stored once an hour."""
        if guild_id not in self._noted:
            self._in_use.add(guild_id)

    @property
    def is_due(self) -> bool:
        may_scrub = self._owes_scrub and time.perf_counter() >= self._rests_until
        return bool(self._in_use) or self._hour_is_up or may_scrub

    @property
    def _hour_is_up(self) -> bool:
        return self._tidied_at is None or abs(self._desk.clock() - self._tidied_at) >= HOUR

    async def tidy(self) -> None:
        """Erase some of what is past keeping. It stays due while there is more."""
        now, in_use, store = self._desk.clock(), set(self._in_use), self._desk.store
        async with store.writing() as tx:
            await tx.servers.set_used(in_use, now)
            await tx.uptime.forget_before(now - KEPT_AFTER_LEAVING)
            purged = await tx.servers.purge_some(now - KEPT_AFTER_LEAVING, now - KEPT_UNUSED)
            if purged:
                await tx.meta.put(SCRUB_KEY, str(now))
        self._in_use -= in_use
        self._noted |= in_use
        if not purged and (self._hour_is_up or self._owes_scrub):
            await self.scrub()
        if not purged and self._hour_is_up:
            self._tidied_at, self._noted = now, in_use

    async def scrub(self) -> None:
        """Clear what has been erased out of the database's files, now or as soon as may be.

        Writes wait meanwhile, so a large file gets a rest after each time.
        """
        store, began = self._desk.store, time.perf_counter()
        self._owes_scrub = True
        if began < self._rests_until:
            return
        self._rests_until = began + _SCRUB_RETRY
        async with store.reading() as tx:
            owed = await tx.meta.get(SCRUB_KEY)
        self._owes_scrub = False
        try:
            if owed:
                await store.scrub()
                async with store.writing() as tx:
                    await tx.meta.drop(SCRUB_KEY, owed)
        except StoreError as error:  # As while a backup is reading.
            log.warning("Erased data stays in the database's files for now: %s", error)
            self._owes_scrub = True
        else:
            took = time.perf_counter() - began
            self._rests_until = began + max(took - _UNNOTICED, 0) * _REST
