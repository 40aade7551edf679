"""/play."""

import asyncio

import pytest

from bot.demo.loopback.components import USER_SELECT, components_of, text_of
from bot.features.ladder.repository import ClimbRepository
from harness.room import private, seen
from rules import GAMES
from tests.app.test_plugins import install
from tests.support.door import Private


async def door_at(room, title):
    door = await Private.of(room, "play")
    await door.press(title)
    return door


async def invite(door, friend):
    [menu] = (c for c in components_of(seen(door.message)) if c["type"] == USER_SELECT)
    return await door.user.select(door.message, [friend], custom_id=menu["custom_id"])


async def test_the_opponents_wait_in_their_places_until_a_game_is_picked(room):
    door = await Private.of(room, "play")
    before = components_of(seen(door.message))
    assert door.labels == [game.title for game in GAMES.values()]
    await door.press("Morris")
    assert [c.get("label") for c in components_of(seen(door.message))] == [
        c.get("label") for c in before
    ]
    await door.press("New to it? Learn it first")
    assert "**Morris** · step 1" in door.text


@pytest.mark.parametrize(
    ("choose", "shown"),
    [
        (lambda door: door.press("The computer"), "Easy AI"),
        (lambda door: door.pick("Hard AI"), "Hard AI"),
        (lambda door: door.press("Anyone here"), "is looking for an opponent"),
        (lambda door: invite(door, door.room.bob), "challenges <@"),
        (lambda door: invite(door, door.room.this_bot), "Easy AI"),
    ],
)
async def test_an_opponent_is_one_tap_and_the_match_is_public(room, choose, shown):
    door = await door_at(room, "Tic-tac-toe")
    table = room.table_of((await choose(door)).followups[0])
    assert "Tic-tac-toe" in table.text and shown in table.text
    assert f"match {table.number}" in door.text and not door.labels


async def test_the_computer_is_the_next_rung_of_the_ladder(room):
    async with room.store.writing() as tx:
        for rung in (1, 2):
            await ClimbRepository(tx).add(room.guild.id, "tictactoe", room.ada.id, rung, room.now)
    result = await (await door_at(room, "Tic-tac-toe")).press("The computer")
    assert "Medium AI" in room.table_of(result.followups[0]).text


async def test_a_friend_who_cannot_play_is_refused_and_another_can_be_picked(room):
    door = await door_at(room, "Mancala")
    other_bot = room.guild.add_member(room.env.create_user("Other", bot=True))
    assert "yourself" in private(await invite(door, room.ada))
    assert "bot" in private(await invite(door, other_bot))
    table = room.table_of((await invite(door, room.bob)).followups[0])
    await table.press(room.bob, "Accept")
    assert "to move" in table.text


async def test_only_the_games_and_channels_that_the_server_allows_are_offered(room):
    stale = await door_at(room, "Morris")
    await room.configure("Tic-tac-toe: on", "Morris: on")
    door = await Private.of(room, "play")
    assert door.labels == [
        "Battleship",
        "Mancala",
        "Martian Chess",
        "Dots and Boxes",
        "The Hunt",
        "Connect Four",
    ]
    assert "switched off" in private(await stale.press("The computer"))
    assert "switched off" in private(await stale.press("Tic-tac-toe"))
    async with room.store.writing() as tx:
        await tx.execute("UPDATE servers SET channels = '[5]'")
    assert "played in <#5>" in private(await room.ada.slash(room.channel, "play"))


async def test_thirty_games_are_picked_from_menus(room):
    for number in range(24):
        install(f"sowing{number}")
    for command, shown in (("play", "against whom?"), ("learn", "Ready?")):
        door = await Private.of(room, command)
        await door.pick("Sowing3")
        assert "Sowing3" in door.text and shown in door.text


async def test_taps_at_the_same_instant_and_later_open_one_match(wire, discord):
    channel = discord.add_channel()
    [door] = (await (await discord.slash(1, channel, "play")).answer()).messages
    await (await discord.click(1, door, "Mancala")).answer()
    old = dict(door)
    taps = await asyncio.gather(*(discord.click(1, old, "Anyone here") for _ in range(2)))
    await asyncio.gather(*(tap.answer() for tap in taps))
    await (await discord.click(1, old, "The computer")).answer()
    [listing] = (await (await discord.slash(1, channel, "games")).answer()).messages
    assert text_of(listing).count("Mancala") == 1
    assert "match 1" in text_of(door)
