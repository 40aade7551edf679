from dataclasses import replace

import pytest

from bot.core.timing import DAY
from harness.room import open_room, private, text
from rules import GAMES, number_option
from tests.support import three


async def refusal(member, channel, game="tictactoe"):
    return private(await member.slash(channel, "vote", game=game))


async def test_one_member_cannot_fill_a_server_even_by_being_forgotten(room, start):
    channels = [room.guild.create_text_channel(f"room-{number}") for number in range(4)]
    for channel in channels[:3]:
        await start(room, "tictactoe", "easy", channel=channel)
    assert "started a vote here already" in await refusal(room.ada, channels[0])
    assert "3 vote matches in this server" in await refusal(room.ada, channels[3])
    question = (await room.ada.slash(room.channel, "forget-me")).response
    await room.ada.click(question, label="Yes, forget me")
    assert "3 vote matches in this server" in await refusal(room.ada, channels[3])
    await room.mod.slash(channels[0], "stop")
    await start(room, "tictactoe", "easy", channel=channels[3])


async def test_a_channel_has_room_for_two(room, start):
    for host in (room.ada, room.bob):
        await start(room, "tictactoe", "easy", host)
    assert "This channel has 2 vote matches" in await refusal(room.eve, room.channel)
    assert len(await room.rows("SELECT id FROM matches")) == 2


async def test_the_server_s_settings_apply(room, start):
    table = await start(room, "tictactoe", "easy", seconds=None)
    assert (await table.stored()).clock.seconds == 60
    await room.rows(f"UPDATE servers SET clock = {3 * DAY}")
    await room.configure("Mancala: on")
    assert "Mancala" in await refusal(room.bob, room.channel, "mancala")
    table = await start(room, "dots", "easy", room.bob, seconds=None)
    assert (await table.stored()).clock.seconds == DAY


async def test_a_game_for_any_number_is_played_by_two_and_one_for_more_is_refused(
    database, pool, start, monkeypatch
):
    for_three = replace(three.GAME, options=(number_option("players", 3, 3, 4),))
    monkeypatch.setitem(GAMES, "coins", three.GAME)
    async with open_room(database, pool=pool) as room:
        assert len((await (await start(room, "coins")).stored()).seats) == 2
        monkeypatch.setitem(GAMES, "coins", for_three)
        assert "needs a game for two" in await refusal(room.bob, room.channel, "coins")


async def test_where_matches_get_threads_the_vote_goes_on_in_one(room):
    await room.configure("Threads: off")
    await room.ada.slash(room.channel, "vote", game="tictactoe", seconds=15, **{"vs-ai": "easy"})
    [thread] = room.channel.threads
    [board] = room.said("The channel to move", thread)
    assert "is counted" in private(await room.eve.click(board, label="5"))
    await room.wait(15)
    assert (await room.table_of(board, thread).moves())[0] == "5"


@pytest.mark.parametrize(
    ("label", "shown"), [("Easy AI", "Easy AI"), ("Each other, in two teams", "team")]
)
async def test_play_leads_to_a_vote_by_taps(room, label, shown):
    door = (await room.ada.slash(room.channel, "play")).response
    for step in ("Mancala", "The whole channel, by vote", label):
        await room.ada.click(door, label=step)
    [board] = room.said("· match 1")
    assert shown in text(board) and (await room.table_of(board).stored()).seats.crowds
