"""What the database does to a running bot."""

import asyncio
import os
import re
import sys

import psutil
import pytest

from bot.db.location import is_postgres
from harness import reading
from harness.databases import cut_connections, locked, query
from harness.process import until
from harness.wire import ADA, Wire, assert_the_match_goes_on


@pytest.fixture
async def board(wire):
    """Ada to move against Bob."""
    return await wire.start("mancala")


async def assert_told_of_the_database(wire, tap):
    await until(lambda: tap.messages)
    assert "can't reach my database" in tap.messages[-1]["content"]
    assert tap.messages[-1] not in wire.discord.public()


async def test_with_the_database_locked_everyone_is_told_why(wire, board, database):
    async with locked(database):
        taps = await asyncio.gather(*(wire.press(ADA, board, "2 (4)") for _ in range(6)))
        for tap in taps:
            await assert_told_of_the_database(wire, tap)
    assert "in match 1: the database failed" in wire.bot.log
    await wire.press(ADA, board, "1 (4)")
    await assert_the_match_goes_on(wire, board, database)


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of another process")
async def test_with_the_disk_full_no_move_is_shown_and_the_player_is_told(wire, board, database):
    if is_postgres(database):
        pytest.skip("the disk is the server's")
    process = psutil.Process(wire.bot.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (os.stat(f"{database}-wal").st_size, usual[1]))
    await assert_told_of_the_database(wire, await wire.press(ADA, board, "2 (4)"))
    assert reading.on_turn(board) == ADA
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    await wire.press(ADA, board, "1 (4)")
    await assert_the_match_goes_on(wire, board, database)


async def test_a_restart_of_postgresql_needs_none_of_the_bot(postgres, discord, bot):
    bot.settings["GAMENIGHT_DATABASE"] = postgres
    await bot.start()
    wire = Wire(discord, bot)
    board = await wire.start("mancala")
    await wire.press(ADA, board, "1 (4)")
    await cut_connections(postgres)
    await assert_the_match_goes_on(wire, board, postgres)


async def test_a_corrupt_match_does_not_stop_the_sweep(wire, database):
    apart = wire.discord.add_channel  # In one channel, they would take each other's seats.
    *_, mended, sound = [await wire.slash(user, "mancala", apart()) for user in range(201, 226)]
    await query(database, "UPDATE matches SET recent = 'corrupt' WHERE id < 25")
    await query(database, "UPDATE matches SET deadline = id, due_at = id")
    await until(lambda: "Join" not in reading.labels(sound))
    await until(lambda: len(set(re.findall(r"match (\d+) failed", wire.bot.log))) == 24)

    await query(database, "UPDATE matches SET recent = '[]' WHERE id = 24")
    await query(database, "UPDATE matches SET due_at = id WHERE id < 25")
    await until(lambda: "Join" not in reading.labels(mended))
    assert wire.bot.log.count("The sweep of match 1 failed") == 1
    await wire.bot.stop()
    wire.bot.forget_log()
