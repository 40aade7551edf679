"""Clears a SQLite file and its write-ahead log of what has been deleted."""

import asyncio

from bot.db.database import StoreError
from bot.db.sqlite_writer import BUSY_SECONDS, Writer

_TRIES = 10


class Scrubber:
    """Callers who wait together share one rewrite."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._turn = asyncio.Lock()
        self._asked = self._served = 0

    async def scrub(self) -> None:
        ticket = self._asked = self._asked + 1
        async with self._turn:
            if ticket <= self._served:
                return
            await self._empty_the_log()  # First, or each try beside a backup would grow the log.
            covered = self._asked
            # secure_delete is not enough: a page that is split keeps stray copies of its rows.
            await self._writer.between_commits("VACUUM")
            await self._empty_the_log()
            self._served = covered

    async def _empty_the_log(self) -> None:
        for _ in range(_TRIES):
            [result] = await self._writer.between_commits("PRAGMA wal_checkpoint(TRUNCATE)")
            if not result["busy"]:
                return
            await asyncio.sleep(BUSY_SECONDS / _TRIES)
        raise StoreError("another program, such as a backup, is using the database")
