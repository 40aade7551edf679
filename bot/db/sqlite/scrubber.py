"""Clears a SQLite file and its write-ahead log of what has been deleted."""

import asyncio
import sqlite3
from pathlib import Path

import aiosqlite

from bot.db.database import BACKUP_IS_READING, FirstWrite, StoreError
from bot.db.sqlite.session import ReadingSession, WritingSession, as_store_error
from bot.db.sqlite.writer import BUSY_SECONDS, Writer

LARGEST_UNNOTICED = 10_000_000
"""In bytes. Rewriting so much takes about a fifth of a second."""
_SIZE = "SELECT page_count * page_size AS size FROM pragma_page_count, pragma_page_size"
_USUAL_CHECKPOINTS = "PRAGMA wal_autocheckpoint = 1000"
_TRIES = 10


class SqliteScrubber:
    def __init__(self, file: Path, reader: ReadingSession, writer: Writer) -> None:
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
                    await _vacuum(session, first_write)
                except sqlite3.Error:
                    await session.execute(_USUAL_CHECKPOINTS)
                    await _truncate_the_log(session)  # A full disk gets its room back.
                    raise

    async def finish(self) -> None:
        await self._empty_the_log()

    async def _empty_the_log(self) -> None:
        with as_store_error():
            for _ in range(_TRIES):
                # The bulk is copied on a connection of its own, which holds up nobody.
                async with aiosqlite.connect(self._file) as copier:
                    await copier.execute_fetchall("PRAGMA wal_checkpoint(PASSIVE)")
                async with self._writer.alone() as session:
                    if await _truncate_the_log(session):
                        return
                await asyncio.sleep(BUSY_SECONDS / _TRIES)
        raise StoreError(BACKUP_IS_READING)


async def _vacuum(session: WritingSession, first_write: FirstWrite) -> None:
    """secure_delete is not enough: a page that is split keeps stray copies of its rows."""
    try:
        await session.fetch_slowly("VACUUM")
    finally:
        await first_write(session)


async def _truncate_the_log(session: WritingSession) -> bool:
    [result] = await session.fetch_slowly("PRAGMA wal_checkpoint(TRUNCATE)")
    if not result["busy"]:
        await session.execute(_USUAL_CHECKPOINTS)
    return not result["busy"]
