"""SQLite's one writer. Transactions that queue up together share a commit, and so one fsync."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.db.database import StoreError
from bot.db.listeners import Announcement, Listeners
from bot.db.sqlite.session import WritingSession, is_outage

BUSY_SECONDS = 1.0
_BUSY_TRIES = 50


class Writer:
    """Each after a group's first is a savepoint, so that a refusal undoes only its own work."""

    def __init__(self, file: Path) -> None:
        self._connection = sqlite3.connect(file, 0, isolation_level=None, check_same_thread=False)
        self._connection.row_factory = sqlite3.Row
        self._committer = ThreadPoolExecutor(1)
        """A commit waits for the disk, and must not wait behind a picture as well."""
        self.listeners = Listeners()
        self._turn = asyncio.Lock()
        self._door = asyncio.Lock()
        """Held to keep new transactions from joining the queue for a turn."""
        self._group: asyncio.Task[str | None] | None = None
        """Ends the open group, and gives the reason if that was undone."""
        self._spoiled_by: str | None = None
        self._announcements: list[Announcement] = []

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[WritingSession]:
        session, refusal = WritingSession(self._connection, may_announce=True), None
        if self._door.locked():
            async with self._door:
                pass
        async with self._turn:
            if self._spoiled_by:  # Those who queued behind a locked database do not each wait.
                raise StoreError(self._spoiled_by)
            is_first = not self._connection.in_transaction
            # The lock is fair, so the commit comes after all who are already waiting.
            group = self._group = self._group or asyncio.create_task(self._end_group())
            try:
                if is_first:
                    await self.when_free("BEGIN IMMEDIATE")
                else:  # The commit releases it.
                    await session.execute("SAVEPOINT own")
                try:
                    yield session
                    self._announcements += session.announcements
                except BaseException as error:
                    if is_outage(error):
                        raise
                    await session.execute("ROLLBACK" if is_first else "ROLLBACK TO own")
                    if not isinstance(error, Exception):
                        raise
                    refusal = error
            except sqlite3.Error as error:
                self._spoiled_by = str(error)
                raise StoreError(str(error)) from error
        # A refusal waits too, since it may show what an earlier member of the group wrote.
        if failure := await asyncio.shield(group):
            raise StoreError(failure)
        if refusal:
            try:
                raise refusal
            finally:
                refusal = None  # Or it and this frame would keep each other alive.

    async def when_free(self, statement: str) -> None:
        """SQLite's own busy timeout is off, since the switch to WAL can ignore it."""
        for tries_left in reversed(range(_BUSY_TRIES)):
            try:
                self._connection.execute(statement).fetchall()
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
                yield WritingSession(self._connection)
            finally:
                self._connection.rollback()

    async def _end_group(self) -> str | None:
        async with self._turn:
            failure, self._spoiled_by, self._group = self._spoiled_by, None, None
            announcements, self._announcements = self._announcements, []
            if failure is None:
                try:
                    loop = asyncio.get_running_loop()
                    await loop.run_in_executor(self._committer, self._connection.commit)
                    self.listeners.tell(announcements)
                    return None
                except sqlite3.Error as error:
                    failure = str(error)
            with suppress(sqlite3.Error):
                self._connection.rollback()
            return failure

    async def close(self) -> None:
        async with self.alone():
            pass
        await asyncio.get_running_loop().run_in_executor(self._committer, self._connection.close)
        self._committer.shutdown()
