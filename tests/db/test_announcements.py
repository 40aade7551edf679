import asyncio
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import asyncpg
import pytest

from bot.db import Store, StoreError
from bot.db.meta import Meta
from harness.databases import POSTGRES, cut_connections, query
from harness.process import until


@pytest.fixture
async def open_store():
    stores = []

    async def open_store(location):
        stores.append(await Store.open(location))
        return stores[-1]

    yield open_store
    for store in stores:
        await store.close()


@pytest.fixture
async def store(open_store, database):
    return await open_store(database)


def heard_by(store, topic="match"):
    heard = []
    store.listen(topic, heard.append, on_gap=lambda: heard.append("gap"))
    return heard


async def announce(store, *numbers, fail=False):
    async with store.writing() as tx:
        for number in numbers:
            tx.announce("match", number)
        if fail:
            raise ZeroDivisionError


async def test_each_listener_of_a_topic_hears_a_number_once_when_the_block_has_ended(store):
    first, second, other = heard_by(store), heard_by(store), heard_by(store, "tournament")
    async with store.writing() as tx:
        for number in (7, 2**62, 7):
            tx.announce("match", number)
        await Meta(tx).put("key", "new")
        assert first == []
    assert (first, second, other) == ([7, 2**62], [7, 2**62], [])


async def test_a_listener_finds_the_change_already_stored(open_store, tmp_path):
    store, found = await open_store(str(file := tmp_path / "games.db")), []
    with closing(sqlite3.connect(file)) as other:
        store.listen("match", lambda _number: found.extend(other.execute("SELECT * FROM meta")))
        async with store.writing() as tx:
            await Meta(tx).put("key", "new")
            tx.announce("match", 7)
    assert found == [("key", "new")]


async def test_of_transactions_that_come_together_a_refused_one_announces_nothing(store):
    heard = heard_by(store)
    await asyncio.gather(
        *(announce(store, number, fail=number % 2) for number in range(1, 6)),
        return_exceptions=True,
    )
    assert sorted(heard) == [2, 4]


async def test_a_cancelled_transaction_announces_nothing(store):
    heard = heard_by(store)
    with pytest.raises(TimeoutError):
        async with store.writing() as tx, asyncio.timeout(0):
            tx.announce("match", 7)
            await asyncio.Event().wait()
    await asyncio.sleep(0)  # Or the next would share its rollback.
    await announce(store, 8)
    assert heard == [8]


async def test_a_commit_that_fails_announces_nothing(open_store, tmp_path):
    heard = heard_by(store := await open_store(str(tmp_path / "games.db")))
    with pytest.raises(StoreError, match="FOREIGN KEY"):
        async with store.writing() as tx, tx.in_any_order([]):
            await tx.execute("INSERT INTO moves (match_id, ply, move) VALUES (9, 1, '3')")
            tx.announce("match", 7)
    await announce(store, 8)
    assert heard == [8]


async def test_a_listener_that_raises_is_logged_and_harms_nothing(store, caplog):
    store.listen("match", lambda number: 1 / 0)
    heard = heard_by(store)
    await announce(store, 7, 8)
    assert heard == [7, 8]
    assert "A listener failed on match 7" in caplog.text


async def test_a_read_cannot_announce(store):
    with pytest.raises(RuntimeError, match="write transaction"):
        async with store.reading() as tx:
            tx.announce("match", 7)


async def test_every_process_hears_what_was_committed_and_hears_it_once(open_store, postgres):
    one, other = await open_store(postgres), await open_store(postgres)
    here, there = heard_by(one), heard_by(other)
    with pytest.raises(ZeroDivisionError):
        await announce(one, 6, fail=True)
    await announce(one, 7)
    await until(lambda: there)
    await announce(other, 8)  # It comes after any echo of 7.
    await until(lambda: 8 in here)
    assert here == there == [7, 8]


async def test_after_an_outage_listeners_are_told_of_the_gap_and_hear_again(
    open_store, postgres, monkeypatch, caplog
):
    monkeypatch.setattr("bot.db.postgres.relay._RETRY_SECONDS", 0.01)
    store, name = await open_store(postgres), urlsplit(postgres).path[1:]
    store.listen("match", print, on_gap=lambda: 1 / 0)
    heard, admin = heard_by(store), await asyncpg.connect(postgres)
    await query(POSTGRES, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await admin.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    await admin.close()
    await until(lambda: "Lost the connection" in caplog.text)
    assert heard == []
    await query(POSTGRES, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await until(lambda: heard)
    await announce(await open_store(postgres), 7)
    await until(lambda: 7 in heard)
    assert heard == ["gap", 7]


async def test_a_process_that_is_cut_off_in_a_transaction_announces_nothing(open_store, postgres):
    heard = heard_by(store := await open_store(postgres))
    with pytest.raises(StoreError):
        async with store.writing() as tx:
            tx.announce("match", 7)
            await cut_connections(postgres)
    await until(lambda: heard)
    assert heard == ["gap"]
