"""Erased data leaves a database that is too large to rewrite unnoticed, and no game suffers."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.uptime_repository import UptimeRepository
from bot.db.location import is_postgres
from harness.databases import query
from harness.process import until
from harness.wire import ADA, assert_the_match_goes_on
from tests.db.traces import traces

HOUR, DAY = 3600, 86_400


async def make_large(location, megabytes=11):
    if not is_postgres(location):
        await query(location, f"INSERT INTO meta VALUES ('ballast', zeroblob({megabytes}000000))")


def leave_a_stray_copy(location, number):
    """SQLite does so when it splits a page. PostgreSQL leaves every deleted row."""
    if not is_postgres(location):
        with closing(sqlite3.connect(location, isolation_level=None)) as connection:
            connection.execute("PRAGMA secure_delete = OFF")
            connection.execute("INSERT INTO meta VALUES ('stray', ?)", [f"{number} " * 20_000])
            connection.execute("DELETE FROM meta WHERE name = 'stray'")


async def forget(room, member):
    await room.rows(f"INSERT INTO unpinged VALUES ({member.id})")
    question = (await member.slash(room.channel, "forget-me")).response
    await member.click(question, label="Yes, forget me")
    leave_a_stray_copy(room.database, member.id)
    assert await traces(room.database, member.id)


async def pass_hours(room, hours):
    for _ in range(hours):
        await room.wait(HOUR)


@pytest.fixture
async def room(room):
    await make_large(room.database)
    return room


async def test_a_forgotten_member_is_gone_within_a_day(room):
    await forget(room, room.eve)
    await pass_hours(room, 23)
    assert await traces(room.database, room.eve.id) == []


async def test_a_server_past_keeping_is_gone_within_a_day(room):
    guild = 0x1234_5678_9ABC_DEF0
    await room.rows(f"INSERT INTO servers (guild_id, left_at) VALUES ({guild}, 1)")
    await room.wait(HOUR)
    leave_a_stray_copy(room.database, guild)
    assert await room.rows("SELECT * FROM servers WHERE left_at = 1") == []
    await pass_hours(room, 23)
    assert await traces(room.database, guild) == []


async def test_old_puzzle_records_are_gone_within_a_day(room):
    await room.rows(f"INSERT INTO puzzle_points VALUES (1, 1, {room.eve.id}, 1)")
    await room.wait(HOUR)
    leave_a_stray_copy(room.database, room.eve.id)
    assert await room.rows("SELECT * FROM puzzle_points") == []
    await pass_hours(room, 23)
    assert await traces(room.database, room.eve.id) == []


async def test_a_start_makes_the_rewrite_that_is_owed(room):
    await forget(room, room.eve)
    await room.restart()
    assert await traces(room.database, room.eve.id) == []


async def test_no_member_can_make_the_games_pause_at_will(room):
    await forget(room, room.eve)
    await pass_hours(room, 11)
    assert await traces(room.database, room.eve.id)


async def test_the_rewrite_waits_for_a_quiet_moment_but_not_for_ever(room):
    await forget(room, room.eve)
    room.now += 13 * HOUR
    await room.start("tictactoe", clock="1 minute")
    await room.wait(0)
    assert await traces(room.database, room.eve.id)
    room.now += 8 * HOUR
    await room.start("mancala", clock="1 minute")
    await room.wait(0)
    assert await traces(room.database, room.eve.id) == []


async def test_no_clock_runs_during_the_rewrite(room, monkeypatch):
    await forget(room, room.eve)
    room.now += 21 * HOUR
    table = await room.start("tictactoe", clock="1 minute")
    await table.until_both_have_moved()
    rewrite = room.store.scrubber.rewrite

    async def for_five_minutes(first_write):
        room.now += 300
        await rewrite(first_write)

    monkeypatch.setattr(room.store.scrubber, "rewrite", for_five_minutes)
    await room.wait(0)
    await room.wait(58)
    assert (await table.stored()).result is None
    await room.wait(DAY)
    assert (await table.stored()).result is not None


async def test_a_pause_that_is_also_a_gap_between_pulses_counts_once(room):
    await room.rows("INSERT INTO outages VALUES (1, 0, 100, 200), (1, 0, 104, 201)")
    async with room.store.reading() as tx:
        assert await UptimeRepository(tx).down_since(room.guild.id, 110) == 91


async def test_a_kill_during_the_rewrite_loses_neither_a_game_nor_the_rewrite(wire, database):
    if is_postgres(database):
        pytest.skip("the rewrite runs in the server, which the kill does not reach")
    gone, board = 0x1234_5678_9ABC_DEF0, await wire.start("mancala")
    await wire.press(ADA, board, "1 (4)")
    await wire.bot.stop()
    await make_large(database, 40)
    leave_a_stray_copy(database, gone)
    await query(database, "INSERT INTO meta VALUES ('scrub owed', 'yes')")
    log = Path(f"{database}-wal")
    await wire.bot.launch()
    await until(lambda: log.exists() and log.stat().st_size > 1_000_000)
    await wire.bot.crash_and_restart()
    await assert_the_match_goes_on(wire, board, database)
    assert await traces(database, gone) == []
