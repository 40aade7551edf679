"""What a scrub leaves in the database's files."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import asyncpg
import pytest

from bot.db import Store, StoreError
from bot.db.meta import Meta
from bot.db.scrubbing import Scrubbing
from bot.match.clock.pauses import Pauses
from bot.match.storage.repository import MemberRepository
from harness.databases import query
from tests.db.traces import traces

ADA = 0x1234_5678_9ABC_DEF0


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "games.db")


class Eraser:
    def __init__(self, store):
        self.store = store
        self.scrubbing = Scrubbing(store, lambda: 0, Pauses(store, lambda: 0))

    async def remember(self, user):
        async with self.store.writing() as tx:
            await MemberRepository(tx).set_pings(user, False)
            await Meta(tx).put("note", str(user))

    async def forget(self, user):
        async with self.store.writing() as tx:
            await MemberRepository(tx).set_pings(user, True)
            await Meta(tx).put("note", "")
            await self.scrubbing.owe(tx)

    async def scrub(self):
        await self.scrubbing.run(at_once=True)


@pytest.fixture
async def eraser(database):
    store = await Store.open(database)
    yield Eraser(store)
    await store.close()


@pytest.fixture
async def sqlite(file):
    store = await Store.open(file)
    yield Eraser(store)
    await store.close()


async def test_a_deleted_or_overwritten_id_goes_and_the_other_rows_stay(eraser, database):
    await eraser.remember(ADA + 1)
    await eraser.remember(ADA)
    await eraser.forget(ADA)
    assert await traces(database, ADA) == [ADA]
    await eraser.scrub()
    assert await traces(database, ADA) == []
    assert await query(database, "SELECT * FROM unpinged") == [(ADA + 1,)]
    assert await query(database, "SELECT name FROM meta") == [("note",)]


async def test_pages_that_were_freed_without_being_wiped_are_cleared_too(sqlite, file):
    with closing(sqlite3.connect(file, isolation_level=None)) as earlier:
        earlier.execute("PRAGMA secure_delete = OFF")
        earlier.execute("INSERT INTO meta VALUES ('note', ?)", [str(ADA) * 5000])
        earlier.executescript("DELETE FROM meta; PRAGMA wal_checkpoint(TRUNCATE)")
    await sqlite.forget(ADA)
    assert await traces(file, ADA) == [ADA]
    await sqlite.scrub()
    assert await traces(file, ADA) == []


async def test_copies_that_page_splits_left_behind_are_cleared_too(sqlite, file):
    rng = Random(1)
    users = [rng.getrandbits(60) | 1 << 60 for _ in range(3000)]
    gone, staying = users[::2], users[1::2]
    async with sqlite.store.writing() as tx:
        for user in users:
            await MemberRepository(tx).set_pings(user, False)
        for user in gone:
            await MemberRepository(tx).set_pings(user, True)
        await sqlite.scrubbing.owe(tx)
    await sqlite.scrub()
    assert await traces(file, *gone) == []
    assert {user for (user,) in await query(file, "SELECT * FROM unpinged")} == set(staying)


@pytest.mark.parametrize("staying", [0, 5])
async def test_the_planners_samples_of_an_erased_id_go_too(postgres, staying):
    eraser = Eraser(await Store.open(postgres))
    for user in range(ADA + staying, ADA - 3, -1):
        await eraser.remember(user)
    await query(postgres, "ANALYZE")
    sampled = f"SELECT 1 FROM pg_stats WHERE histogram_bounds::text LIKE '%{ADA}%'"
    assert await query(postgres, sampled)
    for user in range(ADA - 2, ADA + 1):
        await eraser.forget(user)
    await eraser.scrub()
    await eraser.store.close()
    assert await query(postgres, sampled) == []
    assert await traces(postgres, ADA) == []


async def test_a_backup_of_sqlite_puts_off_a_scrub_but_no_write(sqlite, file, caplog):
    await sqlite.remember(ADA)
    await sqlite.forget(ADA)
    with closing(sqlite3.connect(file, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM meta")
        scrubbing = asyncio.create_task(sqlite.scrub())
        await sqlite.remember(ADA + 1)
        assert not scrubbing.done()
        await scrubbing
        assert "such as a backup" in caplog.text
    await sqlite.scrub()
    assert await traces(file, ADA) == []


async def test_a_backup_that_begins_during_a_rewrite_costs_no_second_one(sqlite, file):
    await sqlite.remember(ADA)
    await sqlite.forget(ADA)
    [(before,)] = await query(file, "PRAGMA schema_version")  # Each VACUUM adds one.
    with closing(sqlite3.connect(file, isolation_level=None)) as backup:

        class Games:
            async def note_pause(self, _tx, began):
                backup.executescript("BEGIN; SELECT * FROM meta")

        sqlite.scrubbing = Scrubbing(sqlite.store, lambda: 0, Games())
        await sqlite.scrub()
        assert await query(file, "SELECT 1 FROM meta WHERE name = 'scrub owed'")
    await sqlite.scrub()
    assert await query(file, "SELECT name FROM meta") == [("note",)]
    assert await query(file, "PRAGMA schema_version") == [(before + 1,)]


async def test_a_backup_of_postgresql_puts_off_a_scrub_but_no_write(postgres, caplog, monkeypatch):
    eraser = Eraser(await Store.open(postgres))
    await eraser.remember(ADA)
    backup = await asyncpg.connect(postgres)
    await backup.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
    await eraser.forget(ADA)
    with monkeypatch.context() as impatient:
        impatient.setattr("bot.db.postgres.scrubber._TRIES", 2)
        await asyncio.gather(eraser.scrub(), eraser.remember(ADA + 1))
    assert "such as a backup" in caplog.text
    await backup.close()
    await eraser.scrub()
    await eraser.store.close()
    assert await traces(postgres, ADA) == []


async def test_scrubs_among_writes_each_cover_their_own_deletion_and_fail_no_write(sqlite, file):
    async def leave(user):
        for _ in range(user - ADA):
            async with sqlite.store.writing() as tx:
                await Meta(tx).put(f"count {user - ADA}", "kept")
        await sqlite.remember(user)
        await sqlite.forget(user)
        await sqlite.scrubbing.do_what_is_quick()
        return await traces(file, user)

    assert await asyncio.gather(*(leave(ADA + n) for n in range(1, 13))) == [[]] * 12
    assert await query(file, "SELECT COUNT(*) FROM meta WHERE value = 'kept'") == [(12,)]


async def test_scrubs_that_come_together_share_one_rewrite(sqlite, file):
    await sqlite.forget(ADA)
    [(before,)] = await query(file, "PRAGMA schema_version")
    await asyncio.gather(*(sqlite.scrub() for _ in range(20)))
    assert await query(file, "PRAGMA schema_version") == [(before + 1,)]


async def test_writes_wait_until_the_pause_has_been_noted(eraser, database):
    writes = []

    async def first_write(tx):
        writes.append(asyncio.create_task(eraser.remember(ADA)))
        await asyncio.wait(writes, timeout=0.1)
        await Meta(tx).put("note", "first")

    await eraser.store.scrubber.rewrite(first_write)
    await writes[0]
    assert await query(database, "SELECT value FROM meta") == [(str(ADA),)]


async def test_a_rewrite_that_fails_is_still_noted_as_a_pause_and_writes_go_on(sqlite, file):
    async with sqlite.store.writing() as tx:
        await tx.execute("PRAGMA query_only = ON")

    async def first_write(tx):
        await tx.execute("PRAGMA query_only = OFF")
        await Meta(tx).put("pause", "noted")

    with pytest.raises(StoreError, match="readonly"):
        await sqlite.store.scrubber.rewrite(first_write)
    await sqlite.remember(ADA)
    assert await query(file, "SELECT name FROM meta ORDER BY name") == [("note",), ("pause",)]
