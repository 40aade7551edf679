"""Clears a SQLite file and its write-ahead log of what has been deleted."""

import asyncio

from bot.db.database import StoreError
from bot.db.sqlite_writer import BUSY_SECONDS, Writer

LARGEST_UNNOTICED = 10_000_000
"""In bytes. Rewriting so much takes about a fifth of a second."""
_SIZE = "SELECT page_count * page_size AS size FROM pragma_page_count, pragma_page_size"
_TRIES = 10


class Scrubber:
    """Callers who wait together share one rewrite."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._turn = asyncio.Lock()
        self._asked = self._served = 0

    async def scrub(self, however_long: bool) -> bool:
        ticket = self._asked = self._asked + 1
        async with self._turn:
            if ticket <= self._served:
                return True
            await self._empty_the_log()  # First, or each try beside a backup would grow the log.
            [file] = await self._writer.between_commits(_SIZE)
            if file["size"] > LARGEST_UNNOTICED and not however_long:
                return False
            covered = self._asked
            # secure_delete is not enough: a page that is split keeps stray copies of its rows.
            await self._writer.between_commits("VACUUM")
            await self._empty_the_log()
            self._served = covered
            return True

    async def _empty_the_log(self) -> None:
        for _ in range(_TRIES):
            [result] = await self._writer.between_commits("PRAGMA wal_checkpoint(TRUNCATE)")
            if not result["busy"]:
                return
            await asyncio.sleep(BUSY_SECONDS / _TRIES)
        raise StoreError("another program, such as a backup, is using the database")
