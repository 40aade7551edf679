import asyncio
import re
import sqlite3
from contextlib import closing

import asyncpg
import pytest

from bot.db import Store, StoreError
from bot.db.location import connected
from bot.db.meta import Meta
from bot.db.schema import migrate, migrations
from bot.db.shards import HANDOVER, Shards
from bot.match.storage.repository import DUE, MatchRepository
from bot.match.storage.store import MatchStore
from harness.databases import add_matches, cut_connections, query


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
        return await Meta(tx).get("key")


async def test_a_failed_transaction_changes_nothing(store):
    with pytest.raises(ZeroDivisionError):
        async with store.writing() as tx:
            await Meta(tx).put("key", "lost")
            raise ZeroDivisionError
    assert await value(store) is None


async def test_a_cancelled_transaction_changes_nothing_and_frees_the_store(store):
    written = asyncio.Event()

    async def write():
        async with store.writing() as tx:
            await Meta(tx).put("key", "lost")
            written.set()
            await asyncio.sleep(60)

    task = asyncio.create_task(write())
    await written.wait()
    task.cancel()
    await asyncio.wait([task])
    assert await value(store) is None
    async with store.writing() as tx:
        assert await Meta(tx).get("key") is None
        await Meta(tx).put("key", "kept")
    assert await value(store) == "kept"


async def test_text_stays_text(store):
    async with store.writing() as tx:
        await Meta(tx).put("key", "'); DROP TABLE meta; -- ?")
    assert await value(store) == "'); DROP TABLE meta; -- ?"


async def test_stores_that_open_at_once_migrate_once(database):
    stores = await asyncio.gather(*(Store.open(database) for _ in range(4)))
    for store in stores:
        await store.close()
    assert await query(database, "SELECT version FROM schema_version") == [(len(migrations()),)]


@pytest.mark.parametrize("hold", ["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM sqlite_master"])
async def test_a_new_file_that_is_briefly_locked_is_waited_for(tmp_path, hold):
    path = tmp_path / "new.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript(hold)
        asyncio.get_running_loop().call_later(0.2, other.rollback)
        store = await Store.open(str(path))
    await store.close()
    assert await query(str(path), "PRAGMA journal_mode") == [("wal",)]


async def test_a_file_that_stays_locked_is_refused_with_what_to_do(tmp_path):
    path = tmp_path / "new.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match=r"locked\. Close the other program"):
            await Store.open(str(path))


async def test_a_newer_database_of_either_kind_is_refused(store, database):
    await query(database, "UPDATE schema_version SET version = version + 1")
    with pytest.raises(StoreError, match="too new"):
        await Store.open(database)


async def test_changes_to_one_match_from_two_processes_take_turns(store, database):
    [match_id] = await add_matches(store, guilds=[0])
    other = await Store.open(database)

    async def count(store):
        async with store.writing() as tx:
            matches = MatchRepository(tx)
            match = await matches.get(match_id, lock=True)
            match.series.draws += 1
            await matches.save(match)

    await asyncio.gather(*(count(each) for each in (store, other) * 10))
    await other.close()
    assert await query(database, "SELECT draws FROM matches") == [(20,)]


EVEN, ODD = Shards(2, (0,)), Shards(2, (1,))


async def claim(store, now, shards):
    async with store.writing() as tx:
        return await DUE.claim(tx, now, now + 30, 20, shards)


async def test_a_process_takes_over_the_work_of_another_only_once_it_is_overdue(store):
    even, odd = await add_matches(store, guilds=[4 << 22, 5 << 22], deadline=100)
    assert await claim(store, 99, EVEN) == []
    assert await claim(store, 100, EVEN) == [even]
    assert await claim(store, 100 + HANDOVER, EVEN) == [odd]
    assert await claim(store, 100 + HANDOVER, ODD) == []


async def test_a_restart_frees_only_the_claims_of_its_own_shards(store):
    even, _odd = await add_matches(store, guilds=[0, 1 << 22], deadline=100)
    await claim(store, 100, Shards())
    async with store.writing() as tx:
        await DUE.release(tx, 101, 131, EVEN)
    assert await claim(store, 101, Shards()) == [even]


async def test_sweeps_that_run_at_once_claim_each_match_once(store):
    ids = await add_matches(store, guilds=[0] * 100, deadline=100)
    claimed = await asyncio.gather(*(claim(store, 100, Shards()) for _ in range(8)))
    assert sorted(match_id for batch in claimed for match_id in batch) == ids


async def test_a_deadlock_undoes_one_transaction_as_a_store_error(postgres):
    store = await Store.open(postgres)
    ids, both_hold_one = await add_matches(store, guilds=[0, 0]), asyncio.Barrier(2)

    async def lock(first, second):
        async with store.writing() as tx:
            await MatchRepository(tx).get(first, lock=True)
            await both_hold_one.wait()
            await MatchRepository(tx).get(second, lock=True)

    results = await asyncio.gather(lock(*ids), lock(*ids[::-1]), return_exceptions=True)
    await store.close()
    [failure] = filter(None, results)
    assert isinstance(failure, StoreError)
    assert "deadlock" in str(failure)


async def test_a_connection_cut_in_a_transaction_changes_nothing_and_is_replaced(postgres):
    store = await Store.open(postgres)
    for _ in range(10):  # More than the pool holds, so a leak would show.
        with pytest.raises(StoreError, match="connection"):
            async with store.writing() as tx:
                await Meta(tx).put("key", "lost")
                await cut_connections(postgres)
    assert await value(store) is None
    await store.close()


async def test_of_transactions_that_come_together_a_refused_one_undoes_only_itself(store, database):
    async def put(name):
        async with store.writing() as tx:
            await Meta(tx).put(name, "kept")
            if name == "b":
                raise ZeroDivisionError
        return await query(database, f"SELECT value FROM meta WHERE name = '{name}'")

    first, refused, last = await asyncio.gather(*map(put, "abc"), return_exceptions=True)
    assert first == last == [("kept",)]
    assert isinstance(refused, ZeroDivisionError)
    assert await query(database, "SELECT name FROM meta ORDER BY name") == [("a",), ("c",)]


async def test_nobody_reads_what_is_not_committed(store):
    async with store.writing() as tx:
        await Meta(tx).put("key", "new")
        assert await value(store) is None
    assert await value(store) == "new"


async def test_when_a_shared_commit_fails_all_who_shared_it_are_told(tmp_path):
    async with connected(str(tmp_path / "games.db")) as database:
        await migrate(database)

        async def write(sql):
            async with database.session(write=True) as session, session.in_any_order([]):
                await session.execute(sql)

        async def refuse():
            async with database.session(write=True):
                raise ZeroDivisionError

        sound = "INSERT INTO meta (name, value) VALUES ('key', 'new')"
        fails_at_commit = "INSERT INTO moves (match_id, ply, move) VALUES (9, 1, '3')"
        results = await asyncio.gather(
            write(sound), refuse(), write(fails_at_commit), return_exceptions=True
        )
        assert [type(result) for result in results] == [StoreError] * 3
        assert all("FOREIGN KEY" in str(result) for result in results)
        await write(sound)  # Its key is still free.


async def test_changes_to_one_match_are_made_in_the_order_in_which_they_came(store):
    [match_id] = await add_matches(store, guilds=[0])
    matches, order = MatchStore(store, now=lambda: 0, company=None), []

    async def change(number):
        async with matches.changing(match_id):
            order.append(number)

    await asyncio.gather(*map(change, range(5)))
    assert order == [0, 1, 2, 3, 4]


@pytest.fixture
async def opened(database):
    async with connected(database) as opened:
        await migrate(opened)
        yield opened


MISTAKES = {
    "SELECT nmae FROM meta": "nmae",
    "SELECT name FROM mtea": "mtea",
    "SELECT lenght(name) FROM meta": "lenght",
    "SELEC name FROM meta": "syntax error",
    "SELECT name FROM meta WHERE name = ?": "bindings|expects 1 argument|no parameter",
    "INSERT INTO meta (name) VALUES ('no value')": "(?i)not.null",
}


@pytest.mark.parametrize(("sql", "cause"), MISTAKES.items())
async def test_a_mistake_in_a_read_is_not_taken_for_an_outage(opened, sql, cause):
    with pytest.raises((sqlite3.Error, asyncpg.PostgresError, asyncpg.InterfaceError), match=cause):
        async with opened.session(write=False) as session:
            await session.fetch(sql)


@pytest.mark.parametrize(("sql", "cause"), MISTAKES.items())
async def test_a_mistake_in_a_write_undoes_only_its_own_transaction(opened, database, sql, cause):
    async def put(name):
        async with opened.session(write=True) as session:
            await session.execute("INSERT INTO meta (name, value) VALUES (?, '')", name)
            if name == "b":
                await session.execute(sql)

    first, mistake, last = await asyncio.gather(*map(put, "abc"), return_exceptions=True)
    assert (first, last) == (None, None)
    assert not isinstance(mistake, StoreError)
    assert re.search(cause, str(mistake))
    assert await query(database, "SELECT name FROM meta ORDER BY name") == [("a",), ("c",)]


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "is full"), ("query_only = ON", "readonly")]
)
async def test_a_full_or_read_only_file_is_an_outage(tmp_path, pragma, cause):
    async with connected(str(tmp_path / "games.db")) as database:
        await migrate(database)
        with pytest.raises(StoreError, match=cause):
            async with database.session(write=True) as session:
                await session.execute(f"PRAGMA {pragma}")
                await session.execute("INSERT INTO meta VALUES ('key', ?)", "x" * 100_000)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("SET TRANSACTION READ ONLY", "read-only"), ("SET LOCAL ROLE pg_monitor", "denied")],
)
async def test_a_server_that_will_not_write_is_an_outage(postgres, setting, cause):
    async with connected(postgres) as database:
        await migrate(database)
        with pytest.raises(StoreError, match=cause):
            async with database.session(write=True) as session:
                await session.execute(setting)
                await session.execute("DELETE FROM meta")


async def test_a_user_without_rights_is_told_to_become_the_owner(postgres):
    with pytest.raises(StoreError, match="Make this user its owner"):
        await Store.open(f"{postgres}?role=pg_monitor")


async def test_a_file_that_cannot_be_opened_is_refused_with_what_to_do(tmp_path):
    with pytest.raises(StoreError, match="a file that this user may write"):
        await Store.open(str(tmp_path))


async def test_the_database_of_another_program_is_refused_with_what_to_do(database):
    await query(database, "CREATE TABLE matches (score INTEGER)")
    with pytest.raises(StoreError, match=r"already exists\)\. Give gamenight a database of its"):
        await Store.open(database)


@pytest.mark.parametrize("ending", ["", ";", ";\n", " -- the end", "; -- the end"])
async def test_a_migration_may_hold_semicolons_and_dashes_in_text_and_comments(
    opened, database, ending
):
    async with opened.session(write=True) as session:
        await session.define(
            "-- It's a comment; really.\nINSERT INTO meta VALUES ('a', 'x; y -- z');"
            f"/* ; */ INSERT INTO meta VALUES ('b', '?'){ending}"
        )
    stored = await query(database, "SELECT value FROM meta ORDER BY name")
    assert stored == [("x; y -- z",), ("?",)]


async def test_a_migration_that_fails_half_way_leaves_nothing(opened, database):
    with pytest.raises((sqlite3.Error, asyncpg.PostgresError), match=r"token|unterminated"):
        async with opened.session(write=True) as session:
            await session.define("INSERT INTO meta VALUES ('a', ''); SELECT 'never closed")
    assert await query(database, "SELECT name FROM meta") == []
