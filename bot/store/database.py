"""What the store needs from a database driver. SQL is written with `?` placeholders."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

Row = dict[str, Any]


class StoreError(Exception):
    """The database cannot be used just now. Nothing was changed."""


class Session(Protocol):
    for_update: str
    """The clause that locks the selected rows until the transaction ends."""
    skip_locked: str
    """The same, passing over rows that another process has locked."""

    async def fetch(self, sql: str, *values: object) -> list[Row]: ...

    async def execute(self, sql: str, *values: object) -> None: ...

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...

    async def define(self, statement: str) -> None:
        """Run one statement of a migration."""

    async def has_table(self, name: str) -> bool: ...

    async def exclude(self, key: int) -> None:
        """Until this transaction ends, keep out every other that asks for the same key."""


class Database(Protocol):
    name: str
    """How to refer to it in a message. It holds no password."""

    def session(self, write: bool) -> AbstractAsyncContextManager[Session]:
        """One transaction if `write`, else separate reads."""

    async def prepare(self) -> None:
        """Change whatever lasting settings the driver wants, once the schema is known good."""

    async def close(self) -> None: ...
