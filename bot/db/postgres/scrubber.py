"""Clears PostgreSQL's tables, indexes and statistics of what has been deleted.

It needs only the rights of the database's owner. The server's write-ahead log is out of reach.
"""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from bot.db.database import BACKUP_IS_READING, FirstWrite, StoreError
from bot.db.postgres.session import PostgresSession

WRITING_LOCK = "1, 1"
"""The key of an advisory lock that all write transactions share, and a rewrite takes for itself."""
_SCRUBBING_LOCK = "1, 2"
_LOCK_TIMEOUT = "SET lock_timeout = '2s'"
"""Whoever waits for a lock also holds up all who come later."""
_TRIES, _SECONDS_BETWEEN = 50, 0.1
_TABLES = "SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = current_schema()"
_COLUMNS_WITH_STATISTICS = (
    "SELECT quote_ident(attname) AS name, data_type FROM pg_stats JOIN information_schema.columns"
    " ON (table_schema, table_name, column_name) = (schemaname, tablename, attname)"
    " WHERE schemaname = current_schema() AND quote_ident(tablename) = ?"
)
_OLDER_TRANSACTIONS = (
    "SELECT 1 FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
    " AND pid NOT IN (SELECT pid FROM pg_stat_progress_vacuum)"
    " AND (age(backend_xid) >= age(?::xid) OR age(backend_xmin) >= age(?::xid)"
    " AND COALESCE(datname, current_database()) = current_database())"
)
"""A writer in any database counts, and a reader in ours or on a standby."""


class PostgresScrubber:
    def __init__(
        self, own_session: Callable[[], AbstractAsyncContextManager[PostgresSession]]
    ) -> None:
        self._own_session = own_session

    async def is_quick(self) -> bool:
        """Even with few rows, each table and index gets a new file."""
        return False

    async def prepare(self) -> None:
        async with self._own_session() as session:
            await session.define(_LOCK_TIMEOUT)
            await _outwait_older_transactions(session)
            for table in await session.fetch(_TABLES):
                await _renew_statistics(session, table["name"])
            await _outwait_older_transactions(session)

    async def rewrite(self, first_write: FirstWrite) -> None:
        async with self._own_session() as session:  # Its locks end with it.
            [lock] = await session.fetch(f"SELECT pg_try_advisory_lock({_SCRUBBING_LOCK}) AS ours")
            if not lock["ours"]:
                raise StoreError("another process of the bot is clearing it")
            tables = [table["name"] for table in await session.fetch(_TABLES)]
            await session.define(_LOCK_TIMEOUT)
            await session.define(f"SELECT pg_advisory_lock({WRITING_LOCK})")
            try:
                # Plain VACUUM only marks the space as free.
                await session.define(f"VACUUM FULL {', '.join(tables)}, pg_statistic")
            finally:
                await first_write(session)

    async def finish(self) -> None:
        """The server has already emptied the old files."""


async def _renew_statistics(session: PostgresSession, table: str) -> None:
    """The planner's statistics hold samples of each column, such as members' ids."""
    if await session.fetch(f"SELECT 1 FROM {table} LIMIT 1"):
        await session.define(f"ANALYZE {table}")
        return
    # ANALYZE leaves those of an empty table as they are. Setting a column's type drops them.
    for column in await session.fetch(_COLUMNS_WITH_STATISTICS, table):
        name, data_type = column["name"], column["data_type"]
        await session.define(f"ALTER TABLE {table} ALTER COLUMN {name} TYPE {data_type}")


async def _outwait_older_transactions(session: PostgresSession) -> None:
    """A rewrite keeps each deleted row that an open transaction might still see."""
    [now] = await session.fetch("SELECT pg_current_xact_id()::xid AS id")
    for _ in range(_TRIES):
        if not await session.fetch(_OLDER_TRANSACTIONS, now["id"], now["id"]):
            return
        await asyncio.sleep(_SECONDS_BETWEEN)
    raise StoreError(BACKUP_IS_READING)
