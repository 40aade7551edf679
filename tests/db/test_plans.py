"""What members and the sweep do must cost the same in a large database as in a small one."""

import re
import sqlite3
from contextlib import closing

from bot.core.timing import DAY, MINUTE
from bot.monitoring.metrics import Metrics
from harness.event import Event
from harness.room import open_room
from harness.solving import Sheet, puzzle_of

A_ROW_FOR_EACH_SHARD = {"pulses"}


def scanned(file, statements):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        tables = {name for (name,) in connection.execute("SELECT tbl_name FROM sqlite_master")}
        return {
            (found[1], sql)
            for sql in statements
            if re.match("SELECT|INSERT|UPDATE|DELETE|WITH", sql)
            for *_ids, step in connection.execute(f"EXPLAIN QUERY PLAN {sql}")
            if (found := re.match(r"SCAN (?:TABLE )?(\w+)", step))
            and found[1] in tables - A_ROW_FOR_EACH_SHARD
        }


async def an_evening(room):
    await room.post_daily(0)
    for table in (await room.start("tictactoe"), await room.start("tictactoe", "easy")):
        await table.play_out()
    await table.press(room.ada, "Review")
    profile = (await room.ada.slash(room.channel, "profile")).response
    await room.ada.click(profile, label="My accuracy")
    await (await room.start("mancala", clock="1 minute")).until_both_have_moved()
    for command in ("games", "board", "profile", "leaderboard", "play", "tournament season"):
        await room.ada.slash(room.channel, command)
    past = (await room.eve.slash(room.channel, "history", game="tictactoe")).response
    await room.eve.click(past, label="Mine")
    await room.ada.click((await room.ada.slash(room.channel, "history")).response, label="Export")
    await room.wait(2 * MINUTE)
    await (await Sheet.open(room, room.ada, "mancala")).solve(puzzle_of("mancala"))
    await (await Sheet.open(room, room.ada, "battleship")).fire("A1")
    people = [room.ada, room.bob, room.eve]
    event = await Event.start(room, "mancala", people, format="knockout")
    while event.tables():
        await event.win(people)
    await room.wait(DAY)
    await room.configure(timezone="Paris")
    question = (await room.bob.slash(room.channel, "forget-me")).response
    await room.bob.click(question, label="Yes, forget me")
    await Metrics().count_matches(room.bot)


async def test_no_tap_sweep_or_scrape_scans_a_table(tmp_path):
    file, statements = str(tmp_path / "games.db"), set()
    async with open_room(file) as room:
        database = room.store._database
        await database._reader.set_trace_callback(statements.add)
        database._writer._connection.set_trace_callback(statements.add)
        await an_evening(room)
    assert len(statements) > 200
    assert scanned(file, statements) == set()
    assert scanned(file, ["SELECT id FROM matches WHERE plies = 3"])
