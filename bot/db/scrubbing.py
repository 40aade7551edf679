"""Clears what has been erased out of the database's files, now or as soon as may be."""

import logging
import time
import uuid

from bot.db.database import Session, StoreError
from bot.db.meta import Meta
from bot.db.store import Store

log = logging.getLogger(__name__)

_KEY = "scrub owed"
_RETRY = 10


class Scrubbing:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._may_be_owed = True
        self._rests_until = 0.0

    async def owe(self, tx: Session) -> None:
        """Call it in the transaction that erases, so that a crash cannot lose the debt."""
        await Meta(tx).put(_KEY, uuid.uuid4().hex)

    @property
    def is_due(self) -> bool:
        return self._may_be_owed and time.perf_counter() >= self._rests_until

    async def run(self, however_long: bool = False) -> None:
        """Writes wait during a scrub, so a large file gets the whole of it only at a start."""
        self._may_be_owed = True
        if not self.is_due:
            return
        self._may_be_owed, self._rests_until = False, time.perf_counter() + _RETRY
        try:
            async with self._store.reading() as tx:
                owed = await Meta(tx).get(_KEY)
            if owed and await self._store.scrub(however_long):
                async with self._store.writing() as tx:
                    await Meta(tx).drop(_KEY, owed)
        except StoreError as error:  # As while a backup is reading.
            log.warning("Erased data may stay in the database's files for now: %s", error)
            self._may_be_owed = True
        else:
            self._rests_until = 0
