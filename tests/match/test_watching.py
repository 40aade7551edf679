import pytest

from bot.games.registry import board_of
from harness import reading
from harness.room import private
from rules import GAMES


async def watch(room, game="mancala", **options):
    return room.table(await room.ada.slash(room.channel, "watch", game=game, x="easy", **options))


@pytest.mark.parametrize("game", GAMES)
async def test_two_ais_move_once_for_each_delay_and_outlive_a_restart(room, game):
    table = await watch(room, game, delay=40)
    assert "Easy AI" in table.text
    assert "Medium AI" in table.text
    await room.wait(39)
    assert await table.moves() == []
    await room.wait(1)
    await room.restart()
    await room.wait(40)
    moves = await table.moves()
    assert len(moves) == 2
    assert f"**{board_of(game).name(moves[-1])}**" in table.text


async def test_a_watched_game_is_played_to_its_end_with_one_edit_a_move(room):
    table = await watch(room, "tictactoe")
    while not reading.is_over(table.seen):
        await room.wait(3)
    await room.wait(60)
    edits = [request for request in room.env.http_requests if request.method == "PATCH"]
    assert len(edits) == len(await table.moves())


async def test_whoever_started_it_or_a_moderator_can_stop_it(room):
    first, second = await watch(room), await watch(room)
    assert "whoever started it" in private(await first.press(room.eve, "Stop"))
    await first.press(room.ada, "Stop")
    await room.mod.slash(room.channel, "stop")
    await room.wait(60)
    for table in (first, second):
        assert "Stopped" in table.text
        assert await table.moves() == []


async def test_a_channel_holds_only_so_many(room):
    first, _ = await watch(room), await watch(room)
    assert "already running" in private(await room.bob.slash(room.channel, "watch", game="dots"))
    await first.press(room.ada, "Stop")
    assert "Stop" in (await watch(room)).labels


async def test_save_gives_ones_own_watch_and_to_onlookers_the_game_that_they_see(room):
    await (await room.start("tictactoe")).play_out()
    table = await watch(room)
    await room.wait(3)
    for viewer in (room.ada, room.eve):
        assert "Mancala" in private(await viewer.slash(room.channel, "save"))
    await table.press(room.ada, "Stop")
    assert "Mancala" in private(await room.ada.slash(room.channel, "save"))
