import io
import re

import pytest
from PIL import Image

from harness.room import private
from tests.support.games import DUELS


async def test_a_hint_is_private_counted_once_and_makes_the_game_unrated(room):
    table = await room.start("tictactoe", level="easy")
    assert "not playing" in private(await table.press(room.eve, "Hint"))
    first, again = [private(await table.press(room.ada, "Hint")) for _ in range(2)]
    assert first == again
    await table.type_moves(first.split("**")[1])
    await table.press(room.ada, "Hint")
    await table.resign(room.ada)
    assert f"resigned. {room.ada.mention} had 2 hints." in table.text
    assert await room.rows("SELECT * FROM ratings") == []


async def test_a_hint_finds_the_win_and_says_what_to_tap(room):
    table = await room.start("morris", level="easy", position="bb./..b/.../....../www/.../... b")
    move = private(await table.press(room.ada, "Hint")).split("**")[1]
    assert move.startswith("f6 to g7, takes")
    await table.pick(room.ada, move)
    assert f"{room.ada.mention} wins" in table.text


async def test_a_hint_beyond_the_buttons_gives_the_way_there(room):
    table = await room.start("dots", level="easy", width=10, height=10)
    for _ in range(10):
        if ", then" in (hint := private(await table.press(room.ada, "Hint"))):
            break
        await table.tap_moves()
    assert re.search(r"Try \*\*(\S+)\*\*\. Tap \*\*.+\*\*, then \*\*.*\1\*\*", hint)


async def test_there_is_no_hint_between_people(room):
    assert "Hint" not in (await room.start("mancala")).labels


@pytest.mark.parametrize("game", DUELS)
async def test_a_finished_game_has_a_replay(room, game):
    table = await room.start(game)
    await table.tap_moves(3)
    await table.resign(room.ada)
    [gif] = (await table.press(room.bob, "Replay")).response.attachments
    assert Image.open(io.BytesIO(await gif.read())).n_frames == 4


async def test_a_file_that_discord_refuses_gets_a_reason(room):
    await room.start("mancala")
    room.env.inject_error("POST", "/interactions/*/*/callback", status=403, code=50013)
    assert "Attach Files" in private(await room.ada.slash(room.channel, "save"))


async def test_a_hint_takes_the_ladder_line_off_the_board_at_once(room):
    table = await room.start("mancala", level="easy")
    assert "win with no hint" in table.text
    await table.press(room.ada, "Hint")
    assert "Not for the ladder, after a hint" in table.text
