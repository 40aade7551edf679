import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.db.location import connected
from bot.db.schema import migrate
from harness.databases import query
from harness.event import Event
from harness.room import open_room

DUMP = Path(__file__).with_name("half_played.sql")
GAMES = "SELECT id, entrant0, entrant1, winner FROM matches JOIN tournament_games ON id = match_id"


@asynccontextmanager
async def upgraded(tmp_path, *changes):
    """A room on what the first release stored, with the results that it had by then."""
    async with open_room(str(tmp_path / "new.db")) as room:
        # simcord's ids are made anew in each run, so the old rows are pointed at this run's.
        room.database = str(tmp_path / "old.db")
        with closing(sqlite3.connect(room.database, isolation_level=None)) as old:
            old.executescript(DUMP.read_text())
            users = [user for (user,) in old.execute("SELECT user_id FROM entrants") if user]
            people = zip(users, (room.ada, room.bob, room.eve, room.mod), strict=True)
            renamed = " ".join(f"WHEN {user} THEN {person.id}" for user, person in people)
            for table, column in (
                ("matches", "user0"),
                ("matches", "user1"),
                ("entrants", "user_id"),
            ):
                old.execute(f"UPDATE {table} SET {column} = CASE {column} {renamed} END")
            place = f"guild_id = {room.guild.id}, channel_id = {room.channel.id}, message_id = NULL"
            old.execute(f"UPDATE tournaments SET {place}")
            old.execute(f"UPDATE matches SET {place}")
            old.execute("UPDATE matches SET shown = -1, redraw_at = 1 WHERE ended_at IS NULL")
            for change in changes:
                old.execute(change)
            sql = "SELECT id, entrant0, entrant1, winner FROM matches WHERE ended_at IS NOT NULL"
            played = old.execute(sql).fetchall()
        await room.restart()
        yield room, played


async def test_a_round_robin_that_the_first_release_left_half_played_finishes(tmp_path):
    async with upgraded(tmp_path) as (room, played):
        assert 0 < len(played) < 10
        event = Event(room)
        await event.play_out()
        games = await room.rows(GAMES)
        assert set(played) < set(games)
        assert len({frozenset(game[1:3]) for game in games}) == len(games) == 10
        assert sum(event.points.values()) == sum(2 if game[3] is None else 3 for game in games)
        assert len(room.said("has ended")) == 1


async def test_the_winner_of_the_first_releases_event_has_a_trophy_and_nothing_is_posted(tmp_path):
    finish = (
        "UPDATE matches SET ending = 'rules', status = 'over', ended_at = created_at, moved = 3,"
        " winner = entrant0 > entrant1, due_at = NULL, redraw_at = NULL",
        "UPDATE tournaments SET stage = 'finished', announced = 1",
    )
    async with upgraded(tmp_path, *finish) as (room, _played):
        await Event(room).settle()
        assert [message.content for message in room.said("")] == []
        profile = await room.ada.slash(room.channel, "profile")
        assert "🏆 Tic-tac-toe tournament 1" in profile.response.content


async def test_a_zone_that_was_stored_by_default_becomes_none(database):
    async with connected(database) as old:
        await migrate(old, up_to=14)
    rows = "(1, 1, 'UTC'), (2, 2, 'Europe/Paris')"
    await query(database, f"INSERT INTO tournament_servers (id, guild_id, zone) VALUES {rows}")
    async with connected(database) as old:
        await migrate(old)
    zones = await query(database, "SELECT zone FROM servers ORDER BY guild_id")
    assert zones == [(None,), ("Europe/Paris",)]
