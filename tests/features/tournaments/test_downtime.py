"""A tournament waits while its players cannot play, and stops if it cannot be seen."""

import pytest

from bot.core.timing import DAY, HOUR, MINUTE
from harness.event import Event
from rules import GAMES

STAGES = "SELECT stage FROM tournaments ORDER BY id"


@pytest.fixture
def four(room):
    return [room.ada, room.bob, room.eve, room.mod]


def called_back(room):
    posted = (request.json for request in room.env.http_requests if request.method == "POST")
    calls = (body for body in posted if "back on after a break" in str(body))
    return {int(user) for call in calls for user in call["allowed_mentions"]["users"]}


async def wait(event, seconds):
    await event.room.wait(seconds)
    await event.settle()


async def test_an_arena_gets_its_minutes_back_and_calls_those_between_games(room, four):
    event = await Event.start(room, "mancala", four[:3], format="arena", minutes=2)
    playing = set((await event.tables()[0].stored()).seats.people.values())
    await room.wait(MINUTE)
    await room.restart(down_for=HOUR)
    await event.settle()
    assert await room.rows(STAGES) == [("running",)]
    assert called_back(room) == {person.id for person in four[:3]} - playing
    assert f"ends <t:{int(room.now) + 4 * MINUTE}:R>" in event.text
    await event.win(four)
    await wait(event, 3 * MINUTE - 5)
    assert not event.tables()
    await wait(event, 5)
    assert event.tables()
    await wait(event, 55)
    assert await room.rows(STAGES) == [("running",)]
    await wait(event, 5)
    assert await room.rows(STAGES) == [("finished",)]


async def test_a_quick_restart_is_given_back_and_calls_nobody(room, four):
    event = await Event.start(room, "mancala", four[:3], format="arena", minutes=1)
    await room.restart(down_for=20)
    await wait(event, 55)
    assert await room.rows(STAGES) == [("running",)]
    assert not called_back(room)


async def test_nothing_ends_while_the_gateway_is_down(room, four, monkeypatch):
    event = await Event.start(room, "mancala", four[:3], format="arena", minutes=1)
    with monkeypatch.context() as patch:
        patch.setattr(room.bot.services.uptime, "_live_shards", list)
        await wait(event, 10 * MINUTE)
    assert await room.rows(STAGES) == [("running",)]
    await wait(event, 5)
    assert called_back(room)


async def test_a_swiss_does_not_give_up_on_the_away_while_the_bot_is_down(room, four):
    event = await Event.start(room, "mancala", four[:3], format="swiss", rounds=3)
    for person in four[:2]:
        await event.press(person, "Pause")
    await event.win(four)
    await room.restart(down_for=HOUR)
    await wait(event, 5 * MINUTE)
    assert await room.rows(STAGES) == [("running",)]
    assert {room.ada.id, room.bob.id} <= called_back(room)
    await wait(event, MINUTE)
    assert await room.rows(STAGES) == [("finished",)]


@pytest.mark.parametrize("kind", ["knockout", "arena"])
async def test_an_event_waits_whole_for_its_uninstalled_game(room, four, monkeypatch, kind):
    event = await Event.start(room, "mancala", four[:2], format=kind)
    await event.tables()[0].until_both_have_moved()
    with monkeypatch.context() as patch:
        patch.delitem(GAMES, "mancala")
        await room.restart()
        await wait(event, 2 * DAY)
        assert await room.rows("SELECT verdict FROM tournament_games") == [(None,)]
        assert "paused, since its game is not installed" in event.text
    await room.restart()
    await wait(event, 3 * MINUTE)
    await event.win(four)
    assert event.points == {room.ada.mention: 3, room.bob.mention: 0}


async def test_a_weekly_event_skips_a_week_in_which_its_game_is_missing(room, four, monkeypatch):
    event = await Event.create(room, "mancala", four, starts="in 5m", repeat="weekly")
    monkeypatch.delitem(GAMES, "mancala")
    await room.restart()
    await wait(event, 5 * MINUTE)
    assert await room.rows(STAGES) == [("expired",), ("sign-up",)]
    assert room.said("Called off: its game is not installed")


async def test_an_event_whose_channel_is_deleted_stops_with_no_loss_and_no_next_week(room, four):
    terms = {"format": "swiss", "starts": "in 5m", "repeat": "weekly"}
    event = await Event.create(room, "mancala", four, **terms)
    await wait(event, 5 * MINUTE)
    await event.tables()[0].until_both_have_moved()
    room.env.backend.delete_channel(room.channel.id)
    for _ in range(2):
        await wait(event, 10 * MINUTE)
    assert await room.rows(STAGES) == [("cancelled",)]
    assert await room.rows("SELECT winner FROM matches WHERE ended_at IS NOT NULL") == [(None,)] * 2


async def test_an_event_whose_boards_cannot_be_posted_is_called_off(room, four):
    event = await Event.create(room, "mancala", four, format="swiss")
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await event.press(room.ada, "Start")
    await event.settle()
    await wait(event, 8 * DAY)
    assert await room.rows(STAGES) == [("cancelled",)]
    assert "could not post its boards" in event.text


async def test_a_game_whose_thread_is_deleted_is_dealt_again(room, four):
    event = await Event.start(room, "mancala", four[:2], format="swiss", rounds=1)
    room.env.backend.delete_channel(event.tables()[0].channel.id)
    await wait(event, 2 * MINUTE)
    await event.win(four)
    assert event.points == {room.ada.mention: 3, room.bob.mention: 0}
    assert f"{room.ada.mention} wins" in event.text
    assert await room.rows("SELECT ending FROM matches ORDER BY id") == [("unseen",), ("resigned",)]


async def test_a_game_is_not_drawn_as_too_long_while_it_waits_after_a_deleted_board(room):
    event = await Event.start(room, "mancala", [room.ada, room.bob], format="swiss", clock="2+2")
    [table] = event.tables()
    await table.until_both_have_moved()
    await room.wait(10)
    await room.mod.delete(table.message)
    for seconds in (2 * MINUTE, 1, 9 * MINUTE):
        await room.wait(seconds)
    await event.settle()
    assert room.said("is on again")
    assert (await table.stored()).result is None
