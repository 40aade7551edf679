"""The SQLite driver."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Self

from bot.db.database import StoreError
from bot.db.sqlite_scrubber import Scrubber
from bot.db.sqlite_session import SqliteSession, WritingSession, is_outage
from bot.db.sqlite_writer import BUSY_SECONDS, Writer

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # A move that was shown also outlives a power cut.
    "foreign_keys = ON",
    "secure_delete = ON",  # Its default differs between builds of SQLite.
)


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if not is_outage(error):
            raise
        raise StoreError(str(error)) from error


class SqliteDatabase:
    """Reads have a connection of their own, so they see only what has been committed."""

    def __init__(self, reader: SqliteSession, writer: Writer) -> None:
        self._reader = reader
        self._writer = writer
        self._scrubber = Scrubber(writer)

    @classmethod
    async def connect(cls, path: Path) -> Self:
        reader = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            file = Path.cwd() / path  # Or SQLite would take :memory: for no file at all.
            reader = await SqliteSession.connect(file, BUSY_SECONDS)
            return cls(reader, Writer(await WritingSession.connect(file, 0)))
        except (OSError, sqlite3.Error) as error:
            if reader:
                await reader.threaded.close()
            raise StoreError(getattr(error, "strerror", None) or str(error)) from error

    async def prepare(self) -> None:
        for pragma in _PRAGMAS:
            with _as_store_error():
                await self._writer.when_free(f"PRAGMA {pragma}")

    def session(self, write: bool) -> AbstractAsyncContextManager[SqliteSession]:
        return self._writer.transaction() if write else self._reading()

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[SqliteSession]:
        with _as_store_error():
            yield self._reader

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[SqliteSession]:
        """All reads on this object see it, so it is for commands that open their own."""
        async with self._reading() as reader:
            await reader.execute("BEGIN")
            try:
                yield reader
            finally:
                await reader.threaded.rollback()

    async def scrub(self, however_long: bool) -> bool:
        with _as_store_error():
            return await self._scrubber.scrub(however_long)

    async def close(self) -> None:
        await self._reader.threaded.close()
        await self._writer.close()
