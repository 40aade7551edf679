"""Decides when erased data is cleared out of the database's files: at the latest within a day."""

import asyncio
import logging
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.db.database import Session, StoreError
from bot.db.meta import Meta
from bot.db.store import Store

log = logging.getLogger(__name__)

_OWED, _OWED_SINCE = "scrub owed", "scrub owed since"
_MINUTE, _HOUR = 60, 3600
EARLIEST, LATEST = 12 * _HOUR, 20 * _HOUR
"""After an erasure, when a rewrite that players could notice is made. The wait lets erasures
share one, so that no member can cause pause after pause. The rest of the day is for backups."""
_REST_AFTER_A_FAILED_PAUSE = _HOUR


class Games(Protocol):
    """What a pause in writing needs from the games."""

    async def are_quiet(self) -> bool: ...

    async def note_pause(self, tx: Session, began: float) -> None:
        """Writes have waited from `began` until now."""


class Scrubbing:
    def __init__(self, store: Store, now: Callable[[], float], games: Games) -> None:
        self._store = store
        self._scrubber = store.scrubber
        self._now = now
        self._games = games
        self._turn = asyncio.Lock()
        self._rewritten_for: str | None = None
        self._looked_at, self._rest = 0.0, 0

    async def owe(self, tx: Session) -> None:
        """Call it in the transaction that erases, so that a crash cannot lose the debt."""
        meta = Meta(tx)
        await meta.put(_OWED, uuid.uuid4().hex)  # New each time, to show what a scrub has covered.
        if await meta.get(_OWED_SINCE) is None:
            await meta.put(_OWED_SINCE, str(self._now()))

    def is_due(self) -> bool:
        return abs(self._now() - self._looked_at) >= self._rest

    async def run(self, at_once: bool = False) -> None:
        """Scrub if that is owed and this is the time for it. What fails is tried again later."""
        async with self._turn:
            self._looked_at, self._rest = self._now(), _MINUTE
            try:
                await self._scrub(at_once)
            except StoreError as error:
                log.warning("Erased data stays in the database's files for now: %s", error)

    async def do_what_is_quick(self) -> None:
        """Right after an erasure. A large SQLite file is left with stray copies at most."""
        with suppress(StoreError):  # The debt is stored, and `run` says what is in the way.
            if await self._scrubber.is_quick():
                await self.run()
            else:
                await self._scrubber.finish()

    async def _scrub(self, at_once: bool) -> None:
        started = self._now()
        async with self._store.reading() as tx:
            debt, since = await Meta(tx).get(_OWED), await Meta(tx).get(_OWED_SINCE)
        if debt is None:
            return
        if debt != self._rewritten_for:
            if not (at_once or await self._is_time(abs(started - float(since or 0)))):
                return
            await self._rewrite()
            self._rewritten_for = debt
        await self._scrubber.finish()
        async with self._store.writing() as tx:
            meta = Meta(tx)
            await meta.drop(_OWED, debt)
            if await meta.get(_OWED):  # More was erased meanwhile.
                await meta.put(_OWED_SINCE, str(started))
            elif since:
                await meta.drop(_OWED_SINCE, since)

    async def _is_time(self, waited: float) -> bool:
        if waited >= LATEST or await self._scrubber.is_quick():
            return True
        return waited >= EARLIEST and await self._games.are_quiet()

    async def _rewrite(self) -> None:
        await self._scrubber.prepare()
        try:
            await self._scrubber.rewrite(partial(self._games.note_pause, began=self._now()))
        except StoreError:  # As on a full disk, where each try would pause the games in vain.
            self._rest = _REST_AFTER_A_FAILED_PAUSE
            raise
