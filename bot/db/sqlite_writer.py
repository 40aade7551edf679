"""SQLite's one writer. Transactions that queue up together share a commit, and so one fsync."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.db.database import StoreError
from bot.db.sqlite_session import WritingSession, is_outage

BUSY_SECONDS = 1.0
_BUSY_TRIES = 50


class Writer:
    """Each after a group's first is a savepoint, so that a refusal undoes only its own work."""

    def __init__(self, session: WritingSession) -> None:
        self.session = session
        self._turn = asyncio.Lock()
        self._door = asyncio.Lock()
        """Held to keep new transactions from joining the queue for a turn."""
        self._group: asyncio.Task[str | None] | None = None
        """Ends the open group, and gives the reason if that was undone."""
        self._spoiled_by: str | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[WritingSession]:
        run, refusal = self.session.direct.execute, None
        if self._door.locked():
            async with self._door:
                pass
        async with self._turn:
            if self._spoiled_by:  # Those who queued behind a locked database do not each wait.
                raise StoreError(self._spoiled_by)
            is_first = not self.session.direct.in_transaction
            # The lock is fair, so the commit comes after all who are already waiting.
            group = self._group = self._group or asyncio.create_task(self._end_group())
            try:
                if is_first:
                    await self.when_free("BEGIN IMMEDIATE")
                else:
                    run("SAVEPOINT own")
                try:
                    yield self.session
                except Exception as error:
                    if is_outage(error):
                        raise
                    refusal = error
                    run("ROLLBACK" if is_first else "ROLLBACK TO own")
                if not is_first:
                    run("RELEASE own")
            except sqlite3.Error as error:
                self._spoiled_by = str(error)
                raise StoreError(str(error)) from error
            except BaseException:
                # A cancelled statement still runs, so only a rollback behind it is safe.
                self._spoiled_by = "a transaction was cancelled"
                raise
        # A refusal waits too, since it may show what an earlier member of the group wrote.
        if failure := await asyncio.shield(group):
            raise StoreError(failure)
        if refusal:
            try:
                raise refusal
            finally:
                refusal = None  # Or it and this frame would keep each other alive.

    async def when_free(self, statement: str) -> None:
        """SQLite's own busy timeout would block the loop, and the switch to WAL can ignore it."""
        for tries_left in reversed(range(_BUSY_TRIES)):
            try:
                self.session.direct.execute(statement).fetchall()
                return
            except sqlite3.OperationalError as error:
                if not tries_left or not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
            await asyncio.sleep(BUSY_SECONDS / _BUSY_TRIES)

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[WritingSession]:
        """For statements that allow no open transaction. Transactions wait meanwhile."""
        async with self._door:
            async with self._turn:  # Behind all who are already in the queue.
                group = self._group
            if group:
                await asyncio.wait([group])
            try:
                yield self.session
            finally:
                await self.session.threaded.rollback()  # Behind a cancelled statement, if any.

    async def _end_group(self) -> str | None:
        async with self._turn:
            failure, self._spoiled_by, self._group = self._spoiled_by, None, None
            if failure is None:
                try:
                    await self.session.threaded.commit()
                    return None
                except sqlite3.Error as error:
                    failure = str(error)
            with suppress(sqlite3.Error):
                await self.session.threaded.rollback()
            return failure

    async def close(self) -> None:
        async with self.alone():
            pass
        await self.session.threaded.close()
