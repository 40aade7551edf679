import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.db import Store, StoreError
from bot.db.location import is_postgres
from bot.db.meta import Meta
from bot.db.sqlite_scrubber import LARGEST_UNNOTICED
from bot.match.storage.repository import MemberRepository
from tests.support.databases import query

ADA = 0x1234_5678_9ABC_DEF0


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
async def store(file):
    store = await Store.open(str(file))
    yield store
    await store.close()


def traces(file, *users):
    """Those whose id is in the file or its log, as a number or as text."""
    data = file.read_bytes() + file.with_name(f"{file.name}-wal").read_bytes()
    return [user for user in users if user.to_bytes(8) in data or str(user).encode() in data]


async def remember_and_forget(store, user):
    for wanted, note in ((False, str(user)), (True, "")):
        async with store.writing() as tx:
            await MemberRepository(tx).set_pings(user, wanted)
            await Meta(tx).put("note", note)


async def test_a_deleted_or_overwritten_id_is_in_neither_the_file_nor_its_log(store, file):
    await remember_and_forget(store, ADA)
    assert traces(file, ADA) == [ADA]
    await store.scrub()
    assert traces(file, ADA) == []


async def test_pages_that_were_freed_without_being_wiped_are_cleared_too(store, file):
    with closing(sqlite3.connect(file, isolation_level=None)) as earlier:
        earlier.execute("PRAGMA secure_delete = OFF")
        earlier.execute("INSERT INTO meta VALUES ('note', ?)", [str(ADA) * 5000])
        earlier.executescript("DELETE FROM meta; PRAGMA wal_checkpoint(TRUNCATE)")
    assert traces(file, ADA) == [ADA]
    await store.scrub()
    assert traces(file, ADA) == []


async def test_copies_that_page_splits_left_behind_are_cleared_too(store, file):
    rng = Random(1)
    users = [rng.getrandbits(60) | 1 << 60 for _ in range(3000)]
    gone, staying = users[::2], users[1::2]
    await store.scrub()  # One rewrite in the past is not enough.
    async with store.writing() as tx:
        for user in users:
            await MemberRepository(tx).set_pings(user, False)
        for user in gone:
            await MemberRepository(tx).set_pings(user, True)
    await store.scrub()
    assert traces(file, *gone) == []
    assert {user for (user,) in await query(str(file), "SELECT * FROM unpinged")} == set(staying)


async def test_a_large_file_is_rewritten_only_at_the_next_start(room):
    if is_postgres(room.database):
        pytest.skip("only SQLite's files are the bot's own")
    await room.rows(f"INSERT INTO meta VALUES ('ballast', zeroblob({LARGEST_UNNOTICED}))")
    await room.start("tictactoe")
    [(rewrites,)] = await room.rows("PRAGMA schema_version")
    await room.bob.click(
        (await room.bob.slash(room.channel, "forget-me")).response, label="Yes, forget me"
    )
    assert await room.rows("PRAGMA schema_version") == [(rewrites,)]
    assert traces(Path(room.database), room.bob.id) == []
    await room.restart()
    assert await room.rows("PRAGMA schema_version") == [(rewrites + 1,)]


async def test_a_reader_puts_off_a_scrub_but_no_write(store, file):
    await remember_and_forget(store, ADA)
    with closing(sqlite3.connect(file, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM meta")
        scrubbing = asyncio.create_task(store.scrub())
        await remember_and_forget(store, ADA + 1)
        assert not scrubbing.done()
        with pytest.raises(StoreError, match="such as a backup"):
            await scrubbing
    await store.scrub()
    assert traces(file, ADA, ADA + 1) == []


async def test_scrubs_among_writes_each_cover_their_own_deletion_and_fail_no_write(store, file):
    async def leave(user):
        for _ in range(user - ADA):
            async with store.writing() as tx:
                await Meta(tx).put(f"count {user - ADA}", "kept")
        await remember_and_forget(store, user)
        await store.scrub()
        return traces(file, user)

    assert await asyncio.gather(*(leave(ADA + n) for n in range(1, 13))) == [[]] * 12
    assert await query(str(file), "SELECT COUNT(*) FROM meta WHERE value = 'kept'") == [(12,)]


async def test_scrubs_that_come_together_share_one_rewrite(store, file):
    [(before,)] = await query(str(file), "PRAGMA schema_version")  # Each VACUUM adds one.
    await asyncio.gather(*(store.scrub() for _ in range(20)))
    assert await query(str(file), "PRAGMA schema_version") == [(before + 1,)]


async def test_either_kind_of_database_keeps_its_rows_through_a_scrub(database):
    store = await Store.open(database)
    try:
        async with store.writing() as tx:
            await MemberRepository(tx).set_pings(ADA, False)
        await store.scrub()
    finally:
        await store.close()
    assert await query(database, "SELECT * FROM unpinged") == [(ADA,)]
