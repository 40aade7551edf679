"""The SQLite driver."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.store.database import BATCH_ROWS, Row, StoreError

_BUSY_SECONDS = 1.0


def _as_dict(cursor: sqlite3.Cursor, values: tuple[Any, ...]) -> Row:
    return {column[0]: value for column, value in zip(cursor.description, values, strict=True)}


class SqliteDatabase:
    """One connection, which is one transaction, so sessions take turns."""

    for_update = skip_locked = ""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()
        self._failure: StoreError | None = None

    @classmethod
    async def connect(cls, path: Path) -> Self:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Opened here: if aiosqlite fails to, its thread outlives the loop and then crashes.
            opened = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise StoreError(getattr(error, "strerror", None) or str(error)) from error
        connection = await aiosqlite.Connection(lambda: opened, iter_chunk_size=64)
        connection.row_factory = _as_dict  # type: ignore[assignment]
        return cls(connection)

    async def prepare(self) -> None:
        async with self.session(write=False):
            # FULL, so that a move which was shown also outlives a power cut.
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                await self.execute(f"PRAGMA {pragma}")

    @asynccontextmanager
    async def session(self, write: bool) -> AsyncIterator[Self]:
        earlier_failure = self._failure
        async with self._turn:
            if write and self._failure not in (None, earlier_failure):
                # Those who queued behind a locked database do not each wait for it again.
                raise StoreError(str(self._failure))
            try:
                try:
                    if write:
                        await self.execute("BEGIN IMMEDIATE")
                    yield self
                    if write:
                        await self._connection.commit()
                except BaseException:
                    # A cancelled statement still runs; this queues up behind it.
                    await self._connection.rollback()
                    raise
            except sqlite3.DatabaseError as error:
                if type(error) not in (sqlite3.OperationalError, sqlite3.DatabaseError):
                    raise
                self._failure = StoreError(str(error))
                raise self._failure from error

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Self]:
        async with self.session(write=False):
            await self.execute("BEGIN")
            yield self
            await self._connection.rollback()

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        rows: Any = await self._connection.execute_fetchall(sql, values)
        return list(rows)

    async def execute(self, sql: str, *values: object) -> None:
        await self._connection.execute_fetchall(sql, values)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        async with self._connection.executemany(sql, rows):
            pass

    async def define(self, statement: str) -> None:
        # AUTOINCREMENT never reuses an id, so an old button cannot reach a new match.
        await self.execute(
            statement.replace("BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")
        )

    async def has_table(self, name: str) -> bool:
        return bool(await self.fetch("SELECT 1 FROM sqlite_master WHERE name = ?", name))

    async def exclude(self, key: int) -> None:
        """BEGIN IMMEDIATE has already shut out every other writer."""

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Sequence[Any]]]:
        cursor = await self._connection.execute(sql)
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

    async def close(self) -> None:
        async with self._turn:
            await self._connection.close()
