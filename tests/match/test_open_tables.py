"""Two people who both want a game get one."""

import asyncio

import pytest

from bot.core.timing import DAY, HOUR, MINUTE
from harness import reading
from harness.databases import query
from harness.room import private, seen, text


async def wish(room, user, channel=None, game="mancala", **options):
    return await room.open(game, host=user, channel=channel, **{"first": "random"} | options)


async def test_opening_the_table_that_already_waits_takes_its_seat(room):
    first = await wish(room, room.ada, clock="5+3")
    second = await wish(room, room.bob, clock="5+3")
    assert second.number == first.number and reading.on_turn(second.seen)
    assert "Clocks:" in second.text and "(+3 s a turn)" in second.text


@pytest.mark.parametrize(
    "other", [{"clock": "1 day"}, {"seeds": 3}, {"rated": False}, {"game": "dots"}, {"first": "me"}]
)
async def test_a_table_with_other_terms_is_left_to_wait(room, other):
    first = await wish(room, room.ada, first="me")
    assert (await wish(room, room.bob, **other)).number != first.number
    assert (await wish(room, room.ada)).number != first.number


async def test_a_challenge_or_another_channels_table_is_not_taken(room):
    await room.open("mancala", room.eve)
    await wish(room, room.ada, room.guild.create_text_channel("other"))
    assert (await wish(room, room.bob)).number == 3


async def test_twenty_who_open_the_same_table_at_once_make_ten_matches(wire, database):
    await asyncio.gather(*(wire.slash(user, "mancala") for user in range(500, 520)))
    assert await query(database, "SELECT status, COUNT(*) FROM matches GROUP BY status") == [
        ("playing", 10)
    ]


async def test_play_shows_who_waits_but_nothing_of_a_private_channel(room):
    other, staff = room.guild.create_text_channel("other"), room.private_channel()
    table, secret = await wish(room, room.ada, other), await wish(room, room.ada, staff, "dots")
    inside = (await room.eve.slash(staff, "play")).response
    assert f"Join {secret.number}" in reading.labels(seen(inside))
    door = (await room.bob.slash(room.channel, "play")).response
    assert f"match {table.number}" in text(door) and f"match {secret.number}" not in text(door)
    await room.bob.click(door, label=f"Join {table.number}")
    assert reading.on_turn(table.seen) and "You have joined" in text(door)


@pytest.mark.parametrize(
    ("clock", "life"),
    [
        ("5 minutes", HOUR),
        ("5+3", HOUR),
        ("1 day", 2 * DAY),
        ("none", 2 * DAY),
        ("3 days", 6 * DAY),
    ],
)
async def test_an_invitation_lasts_as_its_pace_suggests(room, clock, life):
    table = await room.open("mancala", room.bob, clock=clock)
    await room.wait(life - 1)
    assert "Accept" in table.labels
    await room.wait(1)
    assert "expired" in table.text


async def test_a_quick_game_waits_for_a_host_who_has_been_gone(room):
    table = await wish(room, room.ada, clock="1 minute", first="opponent")
    await room.wait(20 * MINUTE)
    await table.press(room.bob, "Join")
    await room.wait(1)
    assert room.said("is waiting for you")[0].content.startswith(room.ada.mention)
    assert "have a seat" in private(await table.press(room.bob, "Start"))
    await room.wait(9 * MINUTE)
    await table.press(room.ada, "Start")
    await room.wait(2 * MINUTE)
    assert table.mover is room.bob and room.said("Your turn")


async def test_whoever_tires_of_waiting_for_the_host_leaves_the_table_open(room):
    table = await wish(room, room.ada, clock="1 minute")
    await room.wait(20 * MINUTE)
    await table.press(room.bob, "Join")
    await table.press(room.bob, "Leave")
    await room.wait(20 * MINUTE)
    assert "Join" in table.labels


async def test_whoever_waits_can_play_the_ai_and_keeps_their_table(room):
    table = await wish(room, room.ada)
    await table.press(room.ada, "Play the AI meanwhile")
    assert "Easy AI" in text(room.said("match 2")[0])
    assert "Join" in table.labels


async def test_an_unrated_game_and_its_rematch_move_no_rating_and_keep_their_clock(room):
    table = await room.start("tictactoe", rated=False, clock="3+2")
    await table.type_moves("1 4 2 5 3")
    await table.press(room.ada, "Rematch")
    again = room.table_of((await table.press(room.bob, "Rematch")).followups[0])
    assert (await again.stored()).clock.banks == (180, 180)
    await again.play_out()
    assert "Unrated" in again.text and await room.rows("SELECT * FROM ratings") == []


async def waiting_for_ada(room):
    table = await wish(room, room.ada, clock="1 minute")
    await room.wait(20 * MINUTE)
    assert (await wish(room, room.bob, clock="1 minute")).number == table.number
    return table


async def test_two_who_are_there_play_each_other_and_the_absent_host_keeps_her_table(room):
    table = await waiting_for_ada(room)
    await room.wait(MINUTE)
    game = await wish(room, room.eve, clock="1 minute")
    await room.wait(1)
    assert game.mover is room.bob and room.eve.mention in game.text and "Rated" in game.text
    assert room.said("Your turn")[0].content.startswith(room.bob.mention)
    assert f"{room.ada.mention} is looking for an opponent" in table.text


async def test_the_guest_of_a_host_who_never_comes_goes_on_waiting_at_that_table(room):
    table = await waiting_for_ada(room)
    await room.wait(10 * MINUTE)
    assert f"{room.bob.mention} is looking for an opponent" in table.text
    await room.wait(30 * MINUTE)
    assert "expired" in table.text


async def test_one_host_cannot_fill_the_list_of_who_waits(room):
    table = await wish(room, room.ada)
    for _ in range(3):
        await wish(room, room.eve, game="morris")
    door = (await room.bob.slash(room.channel, "play")).response
    assert f"Join {table.number}" in reading.labels(seen(door))
