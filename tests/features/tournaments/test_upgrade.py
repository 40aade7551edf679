import sqlite3
from contextlib import closing
from pathlib import Path

from harness.event import Event
from harness.room import open_room

DUMP = Path(__file__).with_name("half_played.sql")
GAMES = "SELECT id, entrant0, entrant1, winner FROM matches JOIN tournament_games ON id = match_id"


async def test_a_round_robin_that_the_first_release_left_half_played_finishes(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(DUMP.read_text())
        old = [user for (user,) in connection.execute("SELECT user_id FROM entrants") if user]
        sql = "SELECT id, entrant0, entrant1, winner FROM matches WHERE ended_at IS NOT NULL"
        played = connection.execute(sql).fetchall()
    assert 0 < len(played) < 10
    async with open_room(str(path)) as room:
        await room.adopt(dict(zip(old, (room.ada, room.bob, room.eve, room.mod), strict=True)))
        place = f"guild_id = {room.guild.id}, channel_id = {room.channel.id}, message_id = NULL"
        await room.rows(f"UPDATE tournaments SET {place}, show_at = 1")
        await room.rows(
            f"UPDATE matches SET {place}, shown = -1, redraw_at = 1 WHERE ended_at IS NULL"
        )
        event = Event(room)
        await event.play_out()
        games = await room.rows(GAMES)
        assert set(played) < set(games)
        assert len({frozenset(game[1:3]) for game in games}) == len(games) == 10
        assert sum(event.points.values()) == sum(2 if game[3] is None else 3 for game in games)
        assert len(room.said("has ended")) == 1
