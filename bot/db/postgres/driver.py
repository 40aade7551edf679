"""The PostgreSQL driver."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Self

import asyncpg

from bot.db.database import StoreError
from bot.db.listeners import Listeners
from bot.db.postgres.relay import Relay
from bot.db.postgres.scrubber import WRITING_LOCK, PostgresScrubber
from bot.db.postgres.session import FAILURES, PATIENCE, PostgresSession, as_store_errors

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

_CONNECTIONS = 8
_SERVER_SETTINGS = {
    "application_name": "gamenight",
    # A process that hangs, or whose machine vanishes, loses its locks.
    "idle_in_transaction_session_timeout": "60s",
}
_BEGIN = (
    f"BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock_shared({WRITING_LOCK})"
)


class PostgresDatabase:
    """A pool of connections. Row locks keep apart the sessions of this process and of others."""

    def __init__(self, url: str, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool
        self.listeners = Listeners()
        connect = partial(asyncpg.connect, url, server_settings=_SERVER_SETTINGS)
        self._relay = Relay(connect, self.listeners)
        self.scrubber = PostgresScrubber(self._own_session)

    @classmethod
    async def connect(cls, url: str) -> Self:
        try:
            # No SQL of ours has run yet, so only a value in the URL can be a mistake.
            with as_store_errors(lambda error: not isinstance(error, asyncpg.DataError)):
                pool = await asyncpg.create_pool(
                    url,
                    min_size=1,
                    max_size=_CONNECTIONS,
                    timeout=PATIENCE,
                    server_settings=_SERVER_SETTINGS,
                )
        except (ValueError, asyncpg.DataError):  # Its words may quote a piece of the password.
            raise StoreError("the URL cannot be read") from None
        return cls(url, pool)

    async def prepare(self) -> None:
        """The server's own settings stand."""

    async def hear_other_processes(self) -> None:
        await self._relay.start()

    @asynccontextmanager
    async def session(self, write: bool) -> AsyncIterator[PostgresSession]:
        with as_store_errors():
            connection = await self._pool.acquire(timeout=PATIENCE)
        session, reusable = PostgresSession(connection, may_announce=write), False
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
                await self._commit(session)
            reusable = True
        finally:
            await self._give_back(connection, reusable)

    async def _commit(self, session: PostgresSession) -> None:
        await self._relay.send(session)
        try:
            await session.execute("COMMIT")
        except BaseException:
            if session.announcements:  # With no answer from the server, it may have committed.
                self.listeners.tell_of_gap()
            raise
        self.listeners.tell(session.announcements)

    async def _give_back(
        self, connection: "PoolConnectionProxy[asyncpg.Record]", reusable: bool
    ) -> None:
        """Hanging up undoes a transaction without waiting for a server that may be gone."""
        try:
            if not reusable:
                connection.terminate()
            await self._pool.release(connection, timeout=PATIENCE)
        except FAILURES:
            pass  # It is already closed, and the pool will open another.

    @asynccontextmanager
    async def _own_connection(self) -> AsyncIterator["PoolConnectionProxy[asyncpg.Record]"]:
        """It is closed afterwards, which ends its settings, its locks and its transaction."""
        with as_store_errors():
            connection = await self._pool.acquire(timeout=PATIENCE)
        try:
            yield connection
        finally:
            await self._give_back(connection, reusable=False)

    @asynccontextmanager
    async def _own_session(self) -> AsyncIterator[PostgresSession]:
        async with self._own_connection() as connection:
            yield PostgresSession(connection)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[PostgresSession]:
        async with self._own_connection() as connection:
            with as_store_errors():
                await connection.transaction(isolation="repeatable_read", readonly=True).start()
            yield PostgresSession(connection)

    async def close(self) -> None:
        self._pool.terminate()
        await self._relay.close()
