"""The way into the database."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Self

from bot.db.database import Database, Session
from bot.db.location import advising, connect
from bot.db.schema import migrate


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.scrubber = database.scrubber

    @classmethod
    async def open(cls, location: str) -> Self:
        """Connect and migrate. A StoreError from here is one line for the operator."""
        with advising(location):
            database = await connect(location)
            try:
                await migrate(database)
                await database.hear_other_processes()
            except BaseException:
                await database.close()
                raise
        return cls(database)

    def writing(self) -> AbstractAsyncContextManager[Session]:
        """Commits if the block ends well, and changes nothing otherwise. Never nest two."""
        return self._database.session(write=True)

    def reading(self) -> AbstractAsyncContextManager[Session]:
        return self._database.session(write=False)

    def listen(
        self,
        topic: str,
        callback: Callable[[int], object],
        on_gap: Callable[[], object] | None = None,
    ) -> None:
        """After each commit, in any process, call back with each number announced on the topic.

        A callback is a plain function and must be quick. One that raises is only logged.
        `on_gap` is called when some numbers may have been missed, as after a lost connection.
        """
        self._database.listeners.add(topic, callback, on_gap)

    async def close(self) -> None:
        await self._database.close()
