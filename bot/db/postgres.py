"""The PostgreSQL driver."""

import itertools
import re
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

import asyncpg

from bot.db.database import BATCH_ROWS, Row, StoreError
from bot.db.postgres_scrubber import WRITING_LOCK, PostgresScrubber

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

_CONNECTIONS = 8
_PATIENCE = 10
"""Seconds to wait for a connection or a statement."""
_SERVER_SETTINGS = {
    "application_name": "gamenight",
    # A process that hangs, or whose machine vanishes, loses its locks.
    "idle_in_transaction_session_timeout": "60s",
}
_BEGIN = (
    f"BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock_shared({WRITING_LOCK})"
)
_OUTAGES = (
    "08",  # the connection
    "25006",  # a read-only server, as after a failover
    "25P03",  # idle in a transaction for too long
    "28",  # the password
    "3D",  # no such database
    "3F",  # no such schema
    "40",  # a deadlock: the transaction is undone, and may be tried again
    "42501",  # a missing privilege
    "53",  # no disk, memory or connection left
    "55",  # locked
    "57",  # cancelled, or shutting down
    "58",  # I/O
    "XX",  # corrupt
)
"""How the SQLSTATE begins when the server is at fault, and not the statement."""
_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    """`?` becomes `$1`, `$2` and so on, except inside quotes."""
    numbers = itertools.count(1)
    return re.sub(r"'[^']*'|\?", lambda m: f"${next(numbers)}" if m[0] == "?" else m[0], sql)


def _is_outage(error: Exception) -> bool:
    if isinstance(error, asyncpg.InvalidCachedStatementError):  # Another process has migrated.
        return True
    if isinstance(error, asyncpg.PostgresError):
        return getattr(error, "sqlstate", "").startswith(_OUTAGES)
    # asyncpg has one type for a lost connection and for a wrong number of values.
    return not str(error).startswith("the server expects")


@contextmanager
def _as_store_errors(is_outage: Callable[[Exception], bool] = _is_outage) -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise StoreError(f"no answer in {_PATIENCE} seconds") from error
    except _FAILURES as error:
        if not is_outage(error):
            raise
        raise StoreError(str(error).partition("\n")[0] or type(error).__name__) from error


async def _nothing_to_reset(_connection: object) -> None:
    """Sessions leave no state behind, which saves the pool's round trip."""


class PostgresSession:
    for_update = "FOR UPDATE"
    skip_locked = "FOR UPDATE SKIP LOCKED"

    def __init__(self, connection: "PoolConnectionProxy[asyncpg.Record]") -> None:
        self._connection = connection

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        with _as_store_errors():
            records = await self._connection.fetch(_numbered(sql), *values, timeout=_PATIENCE)
        return [dict(record.items()) for record in records]

    by_key = fetch

    async def execute(self, sql: str, *values: object) -> None:
        with _as_store_errors():
            await self._connection.execute(_numbered(sql), *values, timeout=_PATIENCE)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with _as_store_errors():
            await self._connection.executemany(_numbered(sql), rows, timeout=_PATIENCE)

    async def define(self, script: str) -> None:
        with _as_store_errors():
            await self._connection.execute(script)

    async def has_table(self, name: str) -> bool:
        sql = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = ?"
        return bool(await self.fetch(sql, name))

    async def exclude(self, key: int) -> None:
        # No time limit: the holder may be in a long migration.
        with _as_store_errors():
            await self._connection.execute("SELECT pg_advisory_xact_lock($1)", key)

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Sequence[Any]]]:
        with _as_store_errors():
            cursor = await self._connection.cursor(sql)
            while records := await cursor.fetch(BATCH_ROWS):
                yield [tuple(record) for record in records]

    async def last_id(self, table: str) -> int:
        sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(?, 'id')) AS id"
        [row] = await self.fetch(sql, table)
        return int(row["id"] or 0)

    async def set_last_id(self, table: str, last: int) -> None:
        await self.execute("SELECT setval(pg_get_serial_sequence(?, 'id'), ?)", table, last)

    @asynccontextmanager
    async def in_any_order(self, tables: Sequence[str]) -> AsyncIterator[None]:
        keys = await self.fetch(
            "SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name,"
            " pg_get_constraintdef(oid) AS rule FROM pg_constraint"
            " WHERE contype = 'f' AND conrelid = ANY (?::text[]::regclass[])",
            tables,
        )
        for key in keys:
            await self.define("ALTER TABLE {owner} DROP CONSTRAINT {name}".format_map(key))
        yield
        for key in keys:
            await self.define("ALTER TABLE {owner} ADD CONSTRAINT {name} {rule}".format_map(key))
        await self.define(f"ANALYZE {', '.join(tables)}")


class PostgresDatabase:
    """A pool of connections. Row locks keep apart the sessions of this process and of others."""

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool
        self.scrubber = PostgresScrubber(self._own_session)

    @classmethod
    async def connect(cls, url: str) -> Self:
        try:
            # No SQL of ours has run yet, so only a value in the URL can be a mistake.
            with _as_store_errors(lambda error: not isinstance(error, asyncpg.DataError)):
                pool = await asyncpg.create_pool(
                    url,
                    min_size=1,
                    max_size=_CONNECTIONS,
                    timeout=_PATIENCE,
                    reset=_nothing_to_reset,
                    server_settings=_SERVER_SETTINGS,
                )
        except (ValueError, asyncpg.DataError):  # Its words may quote a piece of the password.
            raise StoreError("the URL cannot be read") from None
        return cls(pool)

    async def prepare(self) -> None:
        """The server's own settings stand."""

    @asynccontextmanager
    async def session(self, write: bool) -> AsyncIterator[PostgresSession]:
        with _as_store_errors():
            connection = await self._pool.acquire(timeout=_PATIENCE)
        session, reusable = PostgresSession(connection), False
        try:
            try:
                if write:
                    await session.execute(_BEGIN)
                yield session
            except StoreError:
                raise
            except Exception:
                if write:
                    await session.execute("ROLLBACK")
                reusable = True
                raise
            if write:
                await session.execute("COMMIT")
            reusable = True
        finally:
            await self._give_back(connection, reusable)

    async def _give_back(
        self, connection: "PoolConnectionProxy[asyncpg.Record]", reusable: bool
    ) -> None:
        """Hanging up undoes a transaction without waiting for a server that may be gone."""
        try:
            if not reusable:
                connection.terminate()
            await self._pool.release(connection, timeout=_PATIENCE)
        except _FAILURES:
            pass  # It is already closed, and the pool will open another.

    @asynccontextmanager
    async def _own_session(self) -> AsyncIterator[PostgresSession]:
        """Its connection is closed afterwards, so it may change settings and take locks."""
        with _as_store_errors():
            connection = await self._pool.acquire(timeout=_PATIENCE)
        try:
            yield PostgresSession(connection)
        finally:
            await self._give_back(connection, reusable=False)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[PostgresSession]:
        async with self._own_session() as session:
            await session.execute("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield session

    async def close(self) -> None:
        self._pool.terminate()
