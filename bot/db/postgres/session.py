"""Statements on one PostgreSQL connection."""

import itertools
import re
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING, Any

import asyncpg

from bot.db.database import BATCH_ROWS, NotPermitted, Row, StoreError
from bot.db.listeners import Announcing

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

PATIENCE = 10
"""Seconds to wait for a connection or a statement."""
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
FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)


def _numbered(sql: str) -> str:
    """`?` becomes `$1`, `$2` and so on, except inside quotes."""
    numbers = itertools.count(1)
    return re.sub(r"'[^']*'|\?", lambda m: f"${next(numbers)}" if m[0] == "?" else m[0], sql)


def is_outage(error: Exception) -> bool:
    if isinstance(error, asyncpg.InvalidCachedStatementError):  # Another process has migrated.
        return True
    if isinstance(error, asyncpg.PostgresError):
        return getattr(error, "sqlstate", "").startswith(_OUTAGES)
    return True


@contextmanager
def as_store_errors(counts: Callable[[Exception], bool] = is_outage) -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise StoreError(f"no answer in {PATIENCE} seconds") from error
    except FAILURES as error:
        if not counts(error):
            raise
        kind = NotPermitted if isinstance(error, asyncpg.InsufficientPrivilegeError) else StoreError
        raise kind(str(error).partition("\n")[0] or type(error).__name__) from error


class PostgresSession(Announcing):
    for_update = "FOR UPDATE"
    skip_locked = "FOR UPDATE SKIP LOCKED"

    def __init__(
        self, connection: "PoolConnectionProxy[asyncpg.Record]", may_announce: bool = False
    ) -> None:
        super().__init__(may_announce)
        self._connection = connection

    def _is_outage(self, error: Exception) -> bool:
        if not isinstance(error, asyncpg.InterfaceError):
            return is_outage(error)
        # asyncpg has one type for a lost connection and for a mistake, such as a missing value.
        try:
            return self._connection.is_closed()
        except asyncpg.InterfaceError:  # The pool has already taken it back.
            return True

    async def fetch(self, sql: str, *values: object) -> list[Row]:
        with as_store_errors(self._is_outage):
            records = await self._connection.fetch(_numbered(sql), *values, timeout=PATIENCE)
        return [dict(record.items()) for record in records]

    async def execute(self, sql: str, *values: object) -> None:
        with as_store_errors(self._is_outage):
            await self._connection.execute(_numbered(sql), *values, timeout=PATIENCE)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with as_store_errors(self._is_outage):
            await self._connection.executemany(_numbered(sql), rows, timeout=PATIENCE)

    async def define(self, script: str) -> None:
        with as_store_errors(self._is_outage):
            await self._connection.execute(script)

    async def has_table(self, name: str) -> bool:
        sql = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = ?"
        return bool(await self.fetch(sql, name))

    async def exclude(self, key: int) -> None:
        # No time limit: the holder may be in a long migration.
        with as_store_errors(self._is_outage):
            await self._connection.execute("SELECT pg_advisory_xact_lock($1)", key)

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Sequence[Any]]]:
        with as_store_errors(self._is_outage):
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
