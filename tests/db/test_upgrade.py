"""Databases that earlier versions wrote open whole, and their matches go on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from harness import reading
from harness.room import open_room, private

DUMPS = sorted((Path(__file__).parent / "databases").glob("*.sql"))
KEPT = "SELECT id, game, position, status, winner, (SELECT COUNT(*) FROM moves WHERE match_id = id)"


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
async def test_an_old_database_opens_with_its_matches_playable(tmp_path, dump):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text())
        before = connection.execute(f"{KEPT} FROM matches").fetchall()
        [(ada, bob)] = connection.execute("SELECT user0, user1 FROM matches WHERE id = 1")
    async with open_room(str(path)) as room:
        assert await room.rows(f"{KEPT} FROM matches") == before
        await room.adopt({ada: room.ada, bob: room.bob})
        place = f"guild_id = {room.guild.id}, channel_id = {room.channel.id}, message_id = NULL"
        await room.rows(f"UPDATE matches SET {place}")
        for number, game, _, status, _, moves in before:
            table = room.table(await room.ada.slash(room.channel, "board", match=number))
            if status == "playing":
                await table.tap_moves()
                assert len(await table.moves()) > moves
                await table.resign(room.ada)
            elif status == "lobby":
                await table.press(room.bob, "Accept")
                assert reading.on_turn(table.seen)
                continue
            assert (
                game
                in (await room.ada.slash(room.channel, "save", match=number))
                .response.attachments[0]
                .filename
            )
        assert "no open" not in private(await room.ada.slash(room.channel, "games"))
