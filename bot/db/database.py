"""What the store needs from a database driver. SQL is written with `?` placeholders."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

from bot.db.listeners import Listeners

Row = dict[str, Any]
BATCH_ROWS = 2000
BACKUP_IS_READING = "another program, such as a backup, is using the database"


class StoreError(Exception):
    """The database cannot be used just now. Nothing was changed."""


class NotPermitted(StoreError):
    """The database's user lacks a privilege."""


class Session(Protocol):
    for_update: str
    """The clause that locks the selected rows until the transaction ends."""
    skip_locked: str
    """The same, passing over rows that another process has locked."""

    async def fetch(self, sql: str, *values: object) -> list[Row]: ...

    async def execute(self, sql: str, *values: object) -> None: ...

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...

    def announce(self, topic: str, number: int) -> None:
        """Have `Store.listen` pass the number on, once, if and when this transaction commits."""

    async def define(self, script: str) -> None:
        """Run the statements of a migration, inside the open transaction."""

    async def has_table(self, name: str) -> bool: ...

    async def exclude(self, key: int) -> None:
        """Until this transaction ends, keep out every other that asks for the same key."""


class CopySource(Session, Protocol):
    """What it takes, besides, to copy a whole database."""

    def batches(self, sql: str) -> AsyncIterator[Sequence[Sequence[Any]]]:
        """The values of the selected rows, `BATCH_ROWS` at a time."""

    async def last_id(self, table: str) -> int:
        """The highest id that the table ever gave out, or 0."""


class CopyTarget(Session, Protocol):
    async def set_last_id(self, table: str, last: int) -> None: ...

    def in_any_order(self, tables: Sequence[str]) -> AbstractAsyncContextManager[None]:
        """Check foreign keys only once the tables have all been filled."""


FirstWrite = Callable[[Session], Awaitable[None]]


class Scrubber(Protocol):
    """Clears deleted and overwritten values out of the database's files, in three steps.

    Never call one inside a transaction. After a StoreError, try the step again later.
    """

    async def is_quick(self) -> bool:
        """Whether a rewrite is too short for a player to notice."""

    async def prepare(self) -> None:
        """Fails while a backup can still see what was deleted. It holds up nobody."""

    async def rewrite(self, first_write: FirstWrite) -> None:
        """All writes wait, in every process. Done or failed, `first_write` goes before them."""

    async def finish(self) -> None:
        """Empty the log of old pages, where the driver owns one. It holds up nobody."""


class Database(Protocol):
    listeners: Listeners

    @property
    def scrubber(self) -> Scrubber: ...

    def session(self, write: bool) -> AbstractAsyncContextManager[CopyTarget]:
        """One transaction if `write`, else separate reads."""

    def snapshot(self) -> AbstractAsyncContextManager[CopySource]:
        """Reads that all see one moment, and hold up no writer."""

    async def prepare(self) -> None:
        """Change whatever lasting settings the driver wants, once the schema is known good."""

    async def hear_other_processes(self) -> None:
        """From now on, the listeners also get what those announce."""

    async def close(self) -> None: ...
