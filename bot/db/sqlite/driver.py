"""The SQLite driver."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from bot.db.database import StoreError
from bot.db.sqlite.scrubber import SqliteScrubber
from bot.db.sqlite.session import ReadingSession, SqliteSession, as_store_error
from bot.db.sqlite.writer import BUSY_SECONDS, Writer

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # A move that was shown also outlives a power cut.
    "foreign_keys = ON",
    "secure_delete = ON",  # Its default differs between builds of SQLite.
)


class SqliteDatabase:
    """Reads have a connection of their own, so they see only what has been committed."""

    def __init__(self, file: Path, reader: aiosqlite.Connection, writer: Writer) -> None:
        self._reader = reader
        self._writer = writer
        self.listeners = writer.listeners
        self.scrubber = SqliteScrubber(file, ReadingSession(reader), writer)

    @classmethod
    async def connect(cls, path: Path) -> Self:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            file = Path.cwd() / path  # Or SQLite would take :memory: for no file at all.
            writer = Writer(file)
            reader = await aiosqlite.connect(file, timeout=BUSY_SECONDS, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(getattr(error, "strerror", None) or str(error)) from error
        reader.row_factory = sqlite3.Row
        return cls(file, reader, writer)

    async def prepare(self) -> None:
        for pragma in _PRAGMAS:
            with as_store_error():
                await self._writer.when_free(f"PRAGMA {pragma}")

    async def hear_other_processes(self) -> None:
        """Only one bot runs on a file."""

    def session(self, write: bool) -> AbstractAsyncContextManager[SqliteSession]:
        return self._writer.transaction() if write else self._reading()

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[ReadingSession]:
        with as_store_error():
            yield ReadingSession(self._reader)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[ReadingSession]:
        """All reads on this object see it, so it is for commands that open their own."""
        async with self._reading() as reader:
            await reader.execute("BEGIN")
            try:
                yield reader
            finally:
                await self._reader.rollback()

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
