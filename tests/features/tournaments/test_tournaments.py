from collections import Counter
from itertools import combinations

import pytest

from bot.features.tournaments.model import SIGN_UP_LIFE
from harness.event import Event
from harness.room import private
from rules import GAMES


@pytest.fixture
def three(room):
    return [room.ada, room.bob, room.eve]


async def test_the_sign_up_is_the_hosts_to_start_once_there_are_three(room):
    event = await Event.create(room, "mancala", [room.ada, room.bob])
    assert "already" in private(await event.press(room.bob, "Join"))
    assert "3 entrants" in private(await event.press(room.ada, "Start"))
    for label in ("Add AI", "Start"):
        assert "created this" in private(await event.press(room.bob, label))
    assert "created this" in private(await room.bob.slash(room.channel, "tournament cancel"))
    assert "already" in private(
        await room.eve.slash(room.channel, "tournament create", game="dots")
    )
    await event.press(room.bob, "Leave")
    assert room.bob.mention not in event.text
    await room.wait(SIGN_UP_LIFE)
    assert "expired" in event.text


async def test_with_five_entrants_everyone_meets_everyone_once(room, three):
    event = await Event.start(room, "tictactoe", three, ["easy", "easy"])
    await event.play_out()
    games = await room.rows(
        "SELECT entrant0, entrant1, winner FROM matches JOIN tournament_games ON id = match_id"
    )
    assert sorted(tuple(sorted(game[:2])) for game in games) == list(combinations(range(5), 2))
    assert set(Counter(game[0] for game in games).values()) == {2}
    points = Counter()
    for *pairing, winner in games:
        points.update(pairing if winner is None else [pairing[winner]] * 3)
    names = [*(person.mention for person in three), "Easy AI", "Easy AI 2"]
    assert event.points == {name: points[number] for number, name in enumerate(names)}
    assert len(room.channel.threads) == 9
    [announcement] = room.said("has ended")
    assert next(iter(event.points)) in announcement.content


async def test_a_dropout_loses_the_rest_and_the_others_finish(room, three):
    event = await Event.start(room, "tictactoe", [*three, room.mod])
    [abandoned] = (table for table in event.tables() if room.bob.mention in table.text)
    assert "count as lost" in await event.confirm(room.bob, "leave", "Yes, leave")
    await event.play_out()
    assert f"{room.bob.mention} resigned" in abandoned.text
    assert f"{room.bob.mention} · **0** · 0W 0D 3L · left" in event.text
    assert min(list(event.points.values())[:3]) >= 3
    assert "6 of 6 games" in private(await room.eve.slash(room.channel, "tournament standings"))


@pytest.mark.parametrize("game", GAMES)
async def test_nobody_can_stall_it_by_never_turning_up(room, three, game):
    event = await Event.start(room, game, three, clock="5 minutes")
    for _ in range(6):
        await room.wait(300)
        await event.settle()
    assert "3 of 3 games" in event.text
    assert "Too little was played" in event.text
    assert await room.rows("SELECT * FROM ratings") == []


async def test_its_games_have_no_hint_takeback_or_rematch_and_stopping_one_loses(room):
    event = await Event.start(room, "morris", [room.ada], ["easy", "easy"])
    table = event.tables()[0]
    await table.tap_moves()
    assert not {"Hint", "Take back"} & set(table.labels)
    await room.ada.click(
        (await room.ada.slash(table.channel, "stop")).response, label="Yes, resign"
    )
    assert f"{room.ada.mention} resigned" in table.text
    assert "Rematch" not in table.labels


async def test_a_full_tournament_refuses_more_and_its_ais_play_by_themselves(room):
    event = await Event.create(room, "tictactoe", [room.ada], ["easy"] * 15)
    assert "is full" in private(await event.press(room.bob, "Join"))
    await event.press(room.ada, "Start")
    await event.confirm(room.ada, "leave", "Yes, leave")
    await event.play_out()
    assert "120 of 120 games" in event.text


async def test_cancelling_stops_its_matches(room, three):
    event = await Event.start(room, "mancala", three)
    [table] = event.tables()
    await room.mod.slash(room.channel, "tournament cancel")
    await event.settle()
    assert event.tables()
    await event.confirm(room.mod, "cancel", "Yes, cancel")
    assert "Cancelled" in event.text
    assert "Stopped" in table.text
    assert event.tables() == []


async def test_its_host_cannot_cancel_to_escape_a_game_under_way(room):
    event = await Event.start(room, "mancala", [room.ada], ["easy", "easy"])
    [table] = event.tables()
    await table.until_both_have_moved()
    assert "your own game" in private(await room.ada.slash(room.channel, "tournament cancel"))
    await table.resign(room.ada)
    await event.settle()
    assert "is cancelled" in await event.confirm(room.ada, "cancel", "Yes, cancel")


async def test_once_its_host_is_erased_only_a_moderator_can_cancel_it(room, three):
    event = await Event.start(room, "mancala", three, ["easy"])
    question = (await room.ada.slash(room.channel, "forget-me")).response
    await room.ada.click(question, label="Yes, forget me")
    assert "a moderator" in private(await room.onlooker.slash(room.channel, "tournament cancel"))
    assert "is cancelled" in await event.confirm(room.mod, "cancel", "Yes, cancel")


async def test_without_threads_it_plays_in_its_channel_and_a_deleted_table_comes_back(room, three):
    room.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    event = await Event.start(room, "tictactoe", three)
    await room.mod.delete(event.message)
    await event.tables()[0].play_out()
    await event.play_out()
    assert not room.channel.threads


async def test_neither_an_old_button_nor_another_channel_ends_anything(room, three):
    event = await Event.create(room, "mancala", three, ["easy"])
    await room.ada.click(
        (await event.press(room.ada, "Add AI")).response, label="Remove the last AI"
    )
    old = (await room.bob.slash(room.channel, "tournament standings")).response
    await event.press(room.ada, "Start")
    assert "It has started" in private(await room.bob.click(old, label="Leave"))
    elsewhere = room.guild.create_text_channel("chat")
    assert "no tournament" in private(await room.ada.slash(elsewhere, "tournament cancel"))
    await event.settle()
    assert "0 of 3 games" in event.text
