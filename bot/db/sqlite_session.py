"""Statements on one SQLite connection."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.db.database import BATCH_ROWS, Row, StoreError

_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_PRIMARY_CODE = 0xFF


def is_outage(error: BaseException) -> bool:
    """Whether the database is at fault, and not the statement. Both raise OperationalError."""
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE in _OUTAGES


@contextmanager
def as_store_error() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if not is_outage(error):
            raise
        raise StoreError(str(error)) from error


def _as_dicts(rows: Iterable[Any]) -> list[Row]:
    return [dict(zip(row.keys(), row, strict=True)) for row in rows]


class SqliteSession:
    for_update = skip_locked = ""

    def __init__(self, direct: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self.direct = direct
        self.threaded = threaded

    @classmethod
    async def connect(cls, path: Path, busy_seconds: float) -> Self:
        # Opened here: if aiosqlite fails to, its thread outlives the loop and then crashes.
        direct = sqlite3.connect(path, busy_seconds, isolation_level=None, check_same_thread=False)
        direct.row_factory = sqlite3.Row
        return cls(direct, await aiosqlite.Connection(lambda: direct, iter_chunk_size=64))

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        return _as_dicts(await self.threaded.execute_fetchall(sql, values))

    async def by_key(self, sql: str, *values: object) -> list[Row]:
        return await self.fetch(sql, *values)

    async def execute(self, sql: str, *values: object) -> None:
        await self.threaded.execute_fetchall(sql, values)

    async def execute_interruptibly(self, sql: str) -> None:
        """For a long statement, which would otherwise run on after its task is cancelled."""
        try:
            await self.execute(sql)
        except asyncio.CancelledError:
            await self.threaded.interrupt()
            raise

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        async with self.threaded.executemany(sql, rows):
            pass

    async def define(self, script: str) -> None:
        # AUTOINCREMENT never reuses an id, so an old button cannot reach a new match.
        script = script.replace("BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")
        statement = ""
        for piece in script.split(";"):  # executescript would first commit the transaction.
            statement += f"{piece};"
            if sqlite3.complete_statement(statement):
                await self.execute(statement)
                statement = ""
        await self.execute(statement)

    async def has_table(self, name: str) -> bool:
        return bool(await self.fetch("SELECT 1 FROM sqlite_master WHERE name = ?", name))

    async def exclude(self, key: int) -> None:
        """BEGIN IMMEDIATE has already shut out every other writer."""

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Sequence[Any]]]:
        cursor = await self.threaded.execute(sql)
        cursor.row_factory = None
        while rows := list(await cursor.fetchmany(BATCH_ROWS)):
            yield rows

    async def last_id(self, table: str) -> int:
        rows = await self.fetch("SELECT seq FROM sqlite_sequence WHERE name = ?", table)
        return int(rows[0]["seq"]) if rows else 0

    async def set_last_id(self, table: str, last: int) -> None:
        await self.execute("DELETE FROM sqlite_sequence WHERE name = ?", table)
        await self.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", table, last)

    @asynccontextmanager
    async def in_any_order(self, tables: Sequence[str]) -> AsyncIterator[None]:
        await self.execute("PRAGMA defer_foreign_keys = ON")  # Until the commit.
        yield


class WritingSession(SqliteSession):
    async def by_key(self, sql: str, *values: object) -> list[Row]:
        """On the event loop, since the trip to the thread costs several times the statement.

        It holds the write lock, so it waits for nobody, and nothing is synced before the commit.
        """
        rows = self.direct.execute(sql, values).fetchall()
        return _as_dicts(rows) if rows else rows
