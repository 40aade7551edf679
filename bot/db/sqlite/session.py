"""Statements on one SQLite connection."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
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


async def open_connection(file: Path, busy_seconds: float) -> aiosqlite.Connection:
    # Tried first: when aiosqlite cannot open a file, its thread outlives the loop and crashes.
    sqlite3.connect(file).close()
    connection = await aiosqlite.connect(file, timeout=busy_seconds, isolation_level=None)
    connection.row_factory = sqlite3.Row
    return connection


class SqliteSession(Announcing):
    for_update = skip_locked = ""

    def __init__(self, connection: aiosqlite.Connection, may_announce: bool = False) -> None:
        super().__init__(may_announce)
        self._connection = connection

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        rows = await self._connection.execute_fetchall(sql, values)
        # `dict(row)` would search the columns for each name.
        return [dict(zip(row.keys(), row, strict=True)) for row in rows]

    async def execute(self, sql: str, *values: object) -> None:
        await self._connection.execute_fetchall(sql, values)

    async def execute_interruptibly(self, sql: str) -> None:
        """For a long statement, which would otherwise run on after its task is cancelled."""
        try:
            await self.execute(sql)
        except asyncio.CancelledError:
            await self._connection.interrupt()
            raise

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        async with self._connection.executemany(sql, rows):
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
        cursor = await self._connection.execute(sql)
        while rows := await cursor.fetchmany(BATCH_ROWS):
            yield [tuple(row) for row in rows]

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
