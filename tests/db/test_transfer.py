import asyncio
import sqlite3
import stat
from pathlib import Path

import asyncpg
import pytest

from bot.db import Store, StoreError, schema
from bot.db.location import connected
from bot.db.meta import Meta
from bot.db.transfer import backup, restore
from bot.match.storage.repository import MatchRepository
from harness.databases import add_matches, query

TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"


async def contents(location, like):
    tables = [name for (name,) in await query(like, TABLES)]
    return {t: sorted(await query(location, f"SELECT * FROM {t}"), key=repr) for t in tables}


async def filled(location):
    """Matches 1 and 2, with moves. Match 3 has been deleted."""
    store = await Store.open(location)
    first, *_ = await add_matches(store, guilds=[0, (1 << 63) - 1, 0], deadline=1.8e9 + 0.125)
    async with store.writing() as tx:
        await MatchRepository(tx).add_moves(first, 1, ["3", "6"])
        await Meta(tx).put("text", "naïve '?' \\ 🎲")
    await store.close()
    await query(location, "DELETE FROM match_people WHERE match_id = 3")
    await query(location, "DELETE FROM matches WHERE id = 3")
    return location


async def next_id(location):
    store = await Store.open(location)
    [match_id] = await add_matches(store, guilds=[0])
    await store.close()
    return match_id


@pytest.fixture
async def old(tmp_path):
    return await filled(str(tmp_path / "old.db"))


async def test_a_file_survives_restore_and_backup_whole(old, database, tmp_path):
    again = tmp_path / "again.db"
    assert await restore(Path(old), database) == 2
    assert await backup(database, again) == 2
    expected = await contents(old, old)
    assert await contents(database, old) == await contents(str(again), old) == expected
    assert [await next_id(database), await next_id(str(again))] == [100_004, 100_004]
    assert stat.S_IMODE(again.stat().st_mode) == 0o600
    assert not list(tmp_path.glob(".*"))


async def test_after_a_restore_the_commands_are_synced_again(old, database):
    await query(old, "INSERT INTO meta VALUES ('commands of 900', 'digest')")
    await restore(Path(old), database)
    assert await query(database, "SELECT name FROM meta") == [("text",)]


async def test_a_restored_database_still_checks_its_foreign_keys(old, database):
    await restore(Path(old), database)
    store = await Store.open(database)
    violations = (sqlite3.IntegrityError, asyncpg.ForeignKeyViolationError)
    with pytest.raises(violations, match=r"(?i)foreign key"):
        async with store.writing() as tx:
            await MatchRepository(tx).add_moves(99, 1, ["3"])
    await store.close()


async def test_copies_follow_later_migrations(old, database, tmp_path, monkeypatch):
    later = """
        CREATE TABLE leagues (id BIGSERIAL PRIMARY KEY, final BIGINT REFERENCES matches (id));
        ALTER TABLE matches ADD COLUMN league BIGINT REFERENCES leagues (id);
        INSERT INTO leagues (final) SELECT id FROM matches WHERE id = 2;
        UPDATE matches SET league = 1
    """
    scripts, before = [*schema.migrations(), later], await contents(old, old)
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    await restore(Path(old), database)
    await backup(database, tmp_path / "again.db")
    joined = "SELECT final FROM leagues JOIN matches ON league = leagues.id"
    assert await query(str(tmp_path / "again.db"), joined) == [(2,), (2,)]
    assert await contents(old, old) == before


async def test_a_backup_before_an_upgrade_upgrades_nothing(database, tmp_path):
    async with connected(database) as opened:
        await schema.migrate(opened, up_to=1)
    await backup(database, tmp_path / "copy.db")
    for location in (database, str(tmp_path / "copy.db")):
        assert await query(location, "SELECT version FROM schema_version") == [(1,)]


async def test_a_backup_shows_one_moment_of_a_busy_database(database, tmp_path):
    store = await Store.open(await filled(database))

    async def keep_moving():
        while True:
            async with store.writing() as tx:
                matches = MatchRepository(tx)
                match = await matches.get(2, lock=True)
                match.progress.plies += 1
                await MatchRepository(tx).add_moves(2, match.progress.plies, ["1"])
                await matches.save(match)

    moving, seen = asyncio.create_task(keep_moving()), []
    sql = "SELECT plies, (SELECT COUNT(*) FROM moves WHERE match_id = 2) FROM matches WHERE id = 2"
    while len(set(seen)) < 5 and not moving.done():
        copy = tmp_path / f"{len(seen)}.db"
        await backup(database, copy)
        seen += await query(str(copy), sql)
    assert moving.cancel()
    await asyncio.wait([moving])
    await store.close()
    assert all(plies == moves for plies, moves in seen)


async def test_nothing_is_ever_overwritten(old, database):
    await filled(database)
    await next_id(database)
    before = await contents(database, old), await contents(old, old)
    with pytest.raises(StoreError, match="is not empty"):
        await restore(Path(old), database)
    with pytest.raises(StoreError, match="already exists"):
        await backup(database, Path(old))
    assert (await contents(database, old), await contents(old, old)) == before


async def test_a_restore_that_fails_half_way_leaves_no_row(old, database):
    await query(old, "ALTER TABLE moves ADD COLUMN stray TEXT")
    with pytest.raises(StoreError, match="stray"):
        await restore(Path(old), database)
    assert await query(database, "SELECT id FROM matches") == []


async def test_a_backup_that_cannot_be_brought_up_to_date_is_refused(old, database):
    await query(old, "UPDATE schema_version SET version = 1")
    with pytest.raises(StoreError, match=r"Cannot copy .*old\.db: its tables are not"):
        await restore(Path(old), database)


async def test_a_damaged_backup_is_refused(old, database):
    await query(old, "INSERT INTO moves (match_id, ply, move) VALUES (99, 1, '3')")
    with pytest.raises(StoreError, match="is damaged"):
        await restore(Path(old), database)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "no such file"), (b"", "not a gamenight database"), (b"notes " * 99, "not a database")],
)
async def test_a_file_that_is_no_backup_is_refused(tmp_path, data, cause):
    file = tmp_path / "file"
    if data is not None:
        file.write_bytes(data)
    with pytest.raises(StoreError, match=cause):
        await restore(file, str(tmp_path / "new.db"))
    with pytest.raises(StoreError, match=cause):
        await backup(str(file), tmp_path / "new.db")
    assert not (tmp_path / "new.db").exists()
