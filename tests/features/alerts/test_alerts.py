"""Being told when someone wants a game."""

from bot.core.timing import DAY, MINUTE
from harness.room import private


async def ask(room, user, channel=None):
    door = (await user.slash(channel or room.channel, "play")).response
    await user.click(door, label="Mancala")
    return await user.click(door, label="Tell me when someone wants to play")


async def told(room, host, channel=None, game="mancala"):
    """Whom this host's table alerts."""
    before = len(room.said("wants a game", channel))
    table = await room.open(game, host=host, channel=channel)
    await room.wait(MINUTE)
    await table.press(host, "Cancel")
    return [alert.content.splitlines()[0] for alert in room.said("wants a game", channel)[before:]]


async def test_only_those_who_asked_for_that_game_are_told_until_they_stop_it(room):
    assert await told(room, room.ada) == []
    assert "at most 3 times a day" in private(await ask(room, room.bob))
    await room.restart()
    assert await told(room, room.ada, game="dots") == []
    assert await told(room, room.ada) == [room.bob.mention]
    await room.bob.click(room.said("wants a game")[0], label="Stop telling me")
    assert await told(room, room.eve) == []


async def test_a_member_is_told_three_times_a_day_and_once_by_each_host(room):
    await ask(room, room.bob)
    hosts = room.ada, room.ada, room.eve, room.mod, room.onlooker
    assert [len(await told(room, host)) for host in hosts] == [1, 0, 1, 1, 0]
    await room.wait(DAY)
    assert await told(room, room.ada) == [room.bob.mention]


async def test_a_table_that_is_joined_at_once_calls_nobody(room):
    await ask(room, room.bob)
    await (await room.open("mancala")).press(room.eve, "Join")
    await room.wait(MINUTE)
    assert not room.said("wants a game")


async def test_a_private_channels_table_is_told_only_to_those_who_asked_there(room):
    staff = room.private_channel()
    await ask(room, room.bob)
    await ask(room, room.eve, staff)
    assert await told(room, room.ada, staff) == [room.eve.mention]


async def test_forget_me_ends_the_alerts(room):
    await ask(room, room.bob)
    await told(room, room.ada)
    question = (await room.bob.slash(room.channel, "forget-me")).response
    await room.bob.click(question, label="Yes, forget me")
    assert await room.rows("SELECT user_id FROM alerts UNION SELECT user_id FROM alerts_sent") == []


async def test_who_was_told_is_kept_for_a_day(room):
    await ask(room, room.bob)
    assert await told(room, room.ada)
    await room.wait(DAY + 1)
    assert await room.rows("SELECT user_id FROM alerts_sent") == []
