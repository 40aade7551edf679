"""Statements on SQLite's two connections."""

import asyncio
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import aiosqlite

from bot.db.database import BATCH_ROWS, Row, StoreError
from bot.db.listeners import Announcing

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


class SqliteSession(Announcing, ABC):
    """What the reader's and the writer's sessions share."""

    for_update = skip_locked = ""

    @abstractmethod
    async def _rows(self, sql: str, values: Sequence[object]) -> Iterable[sqlite3.Row]: ...

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        raise TypeError("only a write transaction changes rows")

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        # `dict(row)` would search the columns for each name.
        return [dict(zip(row.keys(), row, strict=True)) for row in await self._rows(sql, values)]

    async def execute(self, sql: str, *values: object) -> None:
        await self._rows(sql, values)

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

    async def set_last_id(self, table: str, last: int) -> None:
        await self.execute("DELETE FROM sqlite_sequence WHERE name = ?", table)
        await self.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", table, last)

    @asynccontextmanager
    async def in_any_order(self, tables: Sequence[str]) -> AsyncIterator[None]:
        await self.execute("PRAGMA defer_foreign_keys = ON")  # Until the commit.
        yield


class ReadingSession(SqliteSession):
    """Each statement runs in aiosqlite's thread, so a long one holds up no move."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(may_announce=False)
        self._connection = connection

    async def _rows(self, sql: str, values: Sequence[object]) -> Iterable[sqlite3.Row]:
        return await self._connection.execute_fetchall(sql, values)

    async def last_id(self, table: str) -> int:
        rows = await self.fetch("SELECT seq FROM sqlite_sequence WHERE name = ?", table)
        return int(rows[0]["seq"]) if rows else 0

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Sequence[Any]]]:
        cursor = await self._connection.execute(sql)
        while rows := await cursor.fetchmany(BATCH_ROWS):
            yield [tuple(row) for row in rows]


class WritingSession(SqliteSession):
    """Each statement runs at once, on the event loop.

    It takes microseconds, and every other writer waits for it. A trip to a thread and back would
    make them wait for a whole turn of a busy loop each time.
    """

    def __init__(self, connection: sqlite3.Connection, may_announce: bool = False) -> None:
        super().__init__(may_announce)
        self._connection = connection

    async def _rows(self, sql: str, values: Sequence[object]) -> Iterable[sqlite3.Row]:
        return self._connection.execute(sql, values).fetchall()

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._connection.executemany(sql, rows)

    async def fetch_slowly(self, sql: str) -> list[sqlite3.Row]:
        """For a statement on the whole file. It runs in a thread, and can be cancelled."""
        work = asyncio.create_task(
            asyncio.to_thread(lambda: self._connection.execute(sql).fetchall())
        )
        try:
            return await asyncio.shield(work)
        except asyncio.CancelledError:
            self._connection.interrupt()
            await asyncio.gather(work, return_exceptions=True)
            raise
