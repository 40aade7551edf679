"""A server's settings, and the caps."""

import discord
import pytest

from bot.core.timing import DAY
from bot.match.play.limits import MOST_OPEN
from harness.room import private, seen, text


async def test_only_managers_may_change_settings(room):
    await room.configure()
    [command] = (c for c in room.bot.tree.get_commands() if c.name == "settings")
    assert command.default_permissions.manage_guild
    # A server can override who sees a command, so the bot checks too.
    synced = next(c for c in await room.bot.tree.fetch_commands() if c.name == "settings")
    room.guild.set_command_permissions(synced, {room.eve: True})
    assert "manage this server" in private(await room.eve.slash(room.channel, "settings"))


async def test_a_game_that_is_switched_off_cannot_start_in_any_way(room):
    finished = await room.start("mancala", level="easy")
    await finished.resign(room.ada)
    await room.configure("Mancala: on")
    await room.restart()
    for refused in (
        await room.ada.slash(room.channel, "mancala"),
        await room.ada.slash(room.channel, "watch", game="mancala"),
        await room.ada.slash(room.channel, "load", file=("g.txt", b"Game: mancala")),
        await room.ada.slash(room.channel, "tournament create", game="mancala"),
        await finished.press(room.ada, "Rematch"),
    ):
        assert "switched off" in private(refused)
    await room.configure("Mancala: off")
    await room.open("mancala")


async def test_games_start_only_in_the_allowed_channels(room):
    elsewhere = room.guild.create_text_channel("chat")
    await room.configure("Only in this channel")
    assert room.channel.mention in private(await room.ada.slash(elsewhere, "dots"))
    await room.open("dots")
    await room.configure("Not in this channel")
    assert room.channel.mention in private(await room.ada.slash(elsewhere, "dots"))
    await room.configure("In any channel")
    await room.open("dots", channel=elsewhere)


async def test_the_default_clock_gives_way_to_a_games_own(room):
    await room.configure("Clock: none", "1 hour")
    assert "1 hour for each move" in (await room.open("dots")).text
    assert "3 days for each move" in (await room.open("dots", clock="3 days")).text
    assert "each move" not in (await room.open("dots", clock="none")).text


async def test_each_match_gets_a_thread_and_its_rematch_stays_there(room):
    await room.configure("Threads: off", "Only in this channel")
    table = await room.open("tictactoe", room.bob)
    await table.press(room.bob, "Accept")
    [table.channel] = room.channel.threads
    assert str(table.channel.id) in room.said("continues at")[0].content
    assert {user.id for user in table.message.mentions} == {room.ada.id, room.bob.id}
    await table.type_moves("1 4 2 5 3")
    for user in (room.ada, room.bob):
        await table.press(user, "Rematch")
    assert len(room.channel.threads) == 1
    assert room.said("match 2\n", table.channel)


async def test_where_no_thread_can_be_made_the_match_stays_in_the_channel(room):
    await room.configure("Threads: off")
    room.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    table = await room.start("mancala", level="easy", first="opponent")
    await table.tap_moves()
    assert len(await table.moves()) > 1


async def test_a_match_stays_out_of_a_thread_that_the_bot_cannot_post_in(room):
    await room.configure("Threads: off")
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    table = await room.start("mancala", level="easy")
    await table.tap_moves()
    assert (await table.stored()).place.channel_id == room.channel.id


@pytest.mark.parametrize("command", ["board", "stop", "move"])
async def test_a_command_points_from_the_channel_to_a_match_in_its_thread(room, command):
    await room.configure("Threads: off")
    await room.open("mancala", level="easy")
    options = {"move": "1"} if command == "move" else {}
    answer = await room.ada.slash(room.channel, command, **options)
    assert str(room.channel.threads[0].id) in private(answer)


async def test_a_person_has_only_so_many_open_matches_and_challenges_to_them_do_not_count(room):
    tables = [await room.open("dots", room.bob) for _ in range(MOST_OPEN)]
    assert f"{MOST_OPEN} open matches" in private(await room.ada.slash(room.channel, "dots"))
    bobs = await room.open("dots", host=room.bob)
    assert f"{MOST_OPEN} open matches" in private(await bobs.press(room.ada, "Join"))
    await tables[0].press(room.bob, "Decline")
    await bobs.press(room.ada, "Join")
    assert "Resign" in bobs.labels


@pytest.mark.parametrize("label", ["Join", "Easy AI"])
async def test_an_open_table_does_not_begin_once_its_game_is_switched_off(room, label):
    table = await room.open("mancala")
    await room.configure("Mancala: on")
    who = room.bob if label == "Join" else room.ada
    assert "switched off" in private(await table.press(who, label))
    assert not (await table.stored()).has_begun


async def test_lessons_keep_to_the_games_and_channels_that_are_on(room):
    lesson = (await room.ada.slash(room.channel, "learn", game="mancala")).response
    await room.configure("Mancala: on", "Only in this channel")
    assert "switched off" in private(await room.ada.click(lesson, label="Show me"))
    assert "switched off" in private(await room.ada.slash(room.channel, "learn", game="mancala"))
    listing = seen((await room.ada.slash(room.channel, "learn")).response)
    assert "Morris" in str(listing) and "Mancala" not in str(listing)
    other = room.guild.create_text_channel("general")
    assert "are played in" in private(await room.ada.slash(other, "learn"))


async def test_only_a_real_zone_is_set_and_none_is_not_utc(room):
    assert "don't know" in text(await room.configure(timezone="../etc"))
    assert "Time zone: not set" in text(await room.configure())
    await room.configure("Pictures: off", timezone="UTC")
    assert "Time zone: UTC" in text(await room.configure())


async def test_no_page_of_the_settings_serves_one_who_has_stopped_managing(room):
    pages = [await room.configure(*path) for path in ((), ["Daily post"], ["Tournaments"])]
    [mods] = (r for r in await room.bot.get_guild(room.guild.id).fetch_roles() if r.name == "mods")
    await mods.edit(permissions=discord.Permissions.none())
    taps = [
        ("Pictures: off", "Daily post", "Tournaments"),
        ("Post here at 09:00", "Back"),
        ("Use no threads",),
    ]
    for page, labels in zip(pages, taps, strict=True):
        for label in labels:
            assert "manage this server" in private(await room.mod.click(page, label=label))


async def test_a_manager_sees_the_last_months_players_games_and_who_came_back(room):
    async def play(host, guest=None, level=None):
        table = await room.start("tictactoe", level, host, guest)
        await table.tap_moves()

    await play(room.ada, room.onlooker)
    await room.wait(31 * DAY)
    await play(room.ada, room.bob)
    await play(room.eve, room.bob)
    await room.open("dots", host=room.onlooker)
    assert "3 players · 2 games · 1 returning" in text(await room.configure())
    await room.wait(DAY)
    await play(room.eve, level="easy")
    assert "3 players · 3 games · 2 returning" in text(await room.configure())
