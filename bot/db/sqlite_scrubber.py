"""Clears a SQLite file and its write-ahead log of what has been deleted."""

import asyncio
from contextlib import suppress
from pathlib import Path

import aiosqlite

from bot.db.database import BACKUP_IS_READING, FirstWrite, StoreError
from bot.db.sqlite_session import SqliteSession, as_store_error
from bot.db.sqlite_writer import BUSY_SECONDS, Writer

LARGEST_UNNOTICED = 10_000_000
"""In bytes. Rewriting so much takes about a fifth of a second."""
_SIZE = "SELECT page_count * page_size AS size FROM pragma_page_count, pragma_page_size"
_USUAL_CHECKPOINT_PAGES = 1000
_TRIES = 10


class SqliteScrubber:
    def __init__(self, file: Path, reader: SqliteSession, writer: Writer) -> None:
        self._file = file
        self._reader = reader
        self._writer = writer

    async def is_quick(self) -> bool:
        with as_store_error():
            [file] = await self._reader.fetch(_SIZE)
        return bool(file["size"] <= LARGEST_UNNOTICED)

    async def prepare(self) -> None:
        await self._empty_the_log()  # Or each try beside a backup would add a copy to the log.

    async def rewrite(self, first_write: FirstWrite) -> None:
        with as_store_error():
            async with self._writer.alone() as session:
                # The new file goes into the log. Copying it back is too much for a move's commit.
                await session.execute("PRAGMA wal_autocheckpoint = 0")
                try:
                    # secure_delete is not enough: a page that is split keeps stray copies of rows.
                    await session.execute_interruptibly("VACUUM")
                except Exception:
                    with suppress(Exception):  # A full disk gets its room back.
                        await session.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                    await session.execute(f"PRAGMA wal_autocheckpoint = {_USUAL_CHECKPOINT_PAGES}")
                    await first_write(session)
                    raise
                await first_write(session)

    async def finish(self) -> None:
        await self._empty_the_log()

    async def _empty_the_log(self) -> None:
        with as_store_error():
            for _ in range(_TRIES):
                # The bulk is copied on a connection of its own, which holds up nobody.
                async with aiosqlite.connect(self._file) as copier:
                    await copier.execute_fetchall("PRAGMA wal_checkpoint(PASSIVE)")
                if await self._truncate():
                    return
                await asyncio.sleep(BUSY_SECONDS / _TRIES)
        raise StoreError(BACKUP_IS_READING)

    async def _truncate(self) -> bool:
        async with self._writer.alone() as session:
            [result] = await session.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
            if not result["busy"]:
                await session.execute(f"PRAGMA wal_autocheckpoint = {_USUAL_CHECKPOINT_PAGES}")
        return not result["busy"]
