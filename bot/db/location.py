"""What `GAMENIGHT_DATABASE` names: a SQLite file or a PostgreSQL URL."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from bot.db.database import Database, NotPermitted, StoreError
from bot.db.schema import NewerSchema
from bot.db.sqlite.driver import SqliteDatabase


class StrangeTables(StoreError):
    pass


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def name_of(location: str) -> str:
    """How to refer to a database in a message. It holds no password."""
    if not is_postgres(location):
        return location
    parts = urlsplit(location)
    return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"


async def connect(location: str) -> Database:
    if is_postgres(location):
        # Imported here, so that a bot on SQLite does not hold asyncpg in memory.
        from bot.db.postgres.driver import PostgresDatabase

        return await PostgresDatabase.connect(location)
    return await SqliteDatabase.connect(Path(location))


@asynccontextmanager
async def connected(location: str) -> AsyncIterator[Database]:
    database = await connect(location)
    try:
        yield database
    finally:
        await database.close()


@contextmanager
def doubting_the_tables() -> Iterator[None]:
    """Until a database has proved to be ours, a statement that it refuses is no bug of ours."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, sqlite3.Error) and not hasattr(error, "sqlstate"):
            raise
        cause = str(error).partition("\n")[0]
        raise StrangeTables(f"its tables are not as gamenight makes them ({cause})") from error


@contextmanager
def advising(location: str) -> Iterator[None]:
    """Turn a failure to open a database into one line for the operator."""
    name = name_of(location)
    try:
        with doubting_the_tables():
            yield
    except NewerSchema as error:
        advice = "Upgrade gamenight, or restore a backup. It was left untouched."
        raise StoreError(f"The database {name} is too new: {error}. {advice}") from error
    except StoreError as error:
        advice = "Set GAMENIGHT_DATABASE to a file that this user may write."
        if isinstance(error, StrangeTables):
            advice = "Give gamenight a database of its own, or restore a sound backup."
        elif is_postgres(location):
            advice = "Check that the server is up, and the URL in GAMENIGHT_DATABASE."
            if isinstance(error, NotPermitted):
                advice = "Make this user its owner: ALTER DATABASE name OWNER TO user."
        elif "malformed" in str(error):
            advice = "Move it aside, and use `gamenight restore` on a backup."
        elif "locked" in str(error):
            advice = "Close the other program that is using it, and start again."
        raise StoreError(f"Cannot use the database {name}: {error}. {advice}") from error
