import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import Store, StoreError
from bot.store.schema import migrations


async def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "new.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            "CREATE TABLE schema_version (version INTEGER);"
            f"INSERT INTO schema_version VALUES ({len(migrations()) + 1})"
        )
    before = path.read_bytes()
    with pytest.raises(StoreError, match="Upgrade gamenight"):
        await Store.open(str(path))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("shopping list " * 20)
    with pytest.raises(StoreError, match="not a database"):
        await Store.open(str(path))
    assert path.read_text() == "shopping list " * 20


@pytest.fixture
async def store(database):
    store = await Store.open(database)
    yield store
    await store.close()


async def value(store):
    async with store.reading() as tx:
        return await tx.meta.get("key")


async def test_a_failed_transaction_changes_nothing(store):
    with pytest.raises(ZeroDivisionError):
        async with store.writing() as tx:
            await tx.meta.put("key", "lost")
            raise ZeroDivisionError
    assert await value(store) is None


async def test_a_cancelled_transaction_changes_nothing_and_frees_the_store(store):
    written = asyncio.Event()

    async def write():
        async with store.writing() as tx:
            await tx.meta.put("key", "lost")
            written.set()
            await asyncio.sleep(60)

    task = asyncio.create_task(write())
    await written.wait()
    task.cancel()
    await asyncio.wait([task])
    assert await value(store) is None


async def test_text_stays_text(store):
    async with store.writing() as tx:
        await tx.meta.put("key", "'); DROP TABLE meta; -- ?")
    assert await value(store) == "'); DROP TABLE meta; -- ?"
