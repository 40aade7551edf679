"""What 0.2.0 stored with its example plug-in goes on in the built-in Connect Four."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from harness.room import open_room

DUMP = Path(__file__).parent / "released/0.2.0/connectfour.sql"
GUILD, CHANNEL, ADA, BOB = (1456074443980800000 + n for n in (26, 29, 30, 31))


async def test_a_match_of_the_example_plug_in_is_played_out_and_rated(tmp_path):
    script, file = DUMP.read_text(), str(tmp_path / "released.db")
    async with open_room(str(tmp_path / "empty.db")) as room:  # Every room has the same ids.
        ids = {GUILD: room.guild, CHANNEL: room.channel, ADA: room.ada, BOB: room.bob}
    script = re.sub(r"\d{19}", lambda old: str(getattr(ids.get(int(old[0])), "id", old[0])), script)
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)

    async with open_room(file) as room:
        room.now += 120
        for player, move in ((room.ada, "5"), (room.bob, "6"), (room.ada, "2")):
            await player.slash(room.channel, "move", move=move)
        assert await room.rows("SELECT status, position FROM matches WHERE id = 2") == [
            ("over", "......./......./......./......./..oo.../.xxxxo.")
        ]
        assert await room.rows("SELECT game, games FROM ratings") == [("connectfour", 2)] * 2
