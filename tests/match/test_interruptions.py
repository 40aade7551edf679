"""Nobody loses on time while they could not play, or before they have been called back."""

import pytest

from bot.core.timing import DAY, HOUR, MINUTE
from harness.event import Event

TIME_TO_RETURN = 10 * MINUTE


async def under_way(room, clock="1 minute"):
    table = await room.start("tictactoe", clock=clock)
    await table.type_moves("1 2")
    await room.wait(10)
    return table


def called(room, channel=None):
    return [{user.id for user in call.mentions} for call in room.said("is on again", channel)]


async def is_on(table):
    return (await table.stored()).result is None


async def test_after_an_outage_both_players_are_called_and_have_time_to_come(room):
    table = await under_way(room)
    await room.restart(down_for=150)
    await room.wait(0)
    assert called(room) == [{room.ada.id, room.bob.id}]
    await room.wait(5 * MINUTE)
    await table.type_moves("3")
    await room.wait(5 * MINUTE + 59)
    assert await is_on(table)
    await table.type_moves("4")
    await room.wait(60)
    assert f"{room.ada.mention} ran out of time" in table.text
    assert len(called(room)) == 1


async def test_whoever_does_not_come_back_loses_once_their_own_time_is_used(room):
    table = await under_way(room)
    await room.restart(down_for=150)
    await room.wait(TIME_TO_RETURN + 49)
    assert await is_on(table)
    await room.wait(1)
    assert "ran out of time" in table.text


async def test_a_short_restart_and_a_slow_game_call_nobody(room):
    await under_way(room)
    await room.restart(down_for=20)
    await room.wait(MINUTE)
    await under_way(room, "1 day")
    await room.restart(down_for=HOUR)
    await room.wait(1)
    assert called(room) == []


async def test_waiting_for_a_player_takes_nothing_from_a_whole_games_clock(room):
    event = await Event.create(room, "mancala", [room.ada, room.bob], format="swiss", clock="5+5")
    await event.press(room.ada, "Start")
    await event.settle()
    [table] = event.tables()
    await table.type_moves("1 1")
    await room.wait(20)
    seat = (await table.stored()).to_move
    await room.restart(down_for=150)
    await room.wait(8 * MINUTE)
    await table.type_moves("6")
    assert round((await table.stored()).clock.banks[seat]) == 300 + 5 - 20 + 5


async def test_a_deleted_board_comes_back_in_place_of_a_loss_on_time(room):
    table = await under_way(room)
    await room.mod.delete(table.message)
    await room.wait(MINUTE)
    await room.wait(1)
    assert await is_on(table)
    assert table.mover is room.ada
    assert called(room) == [{room.ada.id, room.bob.id}]
    await room.wait(TIME_TO_RETURN + MINUTE)
    assert "ran out of time" in table.text


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50001)])
async def test_a_channel_that_is_gone_or_closed_to_the_bot_has_no_loser(room, status, code):
    table = await under_way(room)
    for method, path in (("PATCH", "/channels/*/messages/*"), ("POST", "/channels/*/messages")):
        room.env.inject_error(method, path, status=status, code=code, times=None)
    for _ in range(9):
        await room.wait(DAY)
    result = (await table.stored()).result
    assert (result.ending, result.winner) == ("unseen", None)
    assert await room.rows("SELECT * FROM ratings") == []
