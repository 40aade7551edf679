"""What the bot says when a server adds it."""

import discord
import pytest

from bot.core.timing import DAY, HOUR
from harness.room import private, text

HELLO = "Hello, I'm gamenight"


async def join(room, channels, ago=0, system=None):
    """`channels` has, by name, whom each one keeps from posting."""
    guild = room.env.create_guild()
    backend = room.env.backend
    me = await (await room.bot.fetch_guild(guild.id)).fetch_member(room.bot.user.id)
    room.now = me.joined_at.timestamp() + ago
    made = {}
    for name, muted in channels.items():
        hush = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
        if muted == "members":
            hush[me.top_role] = discord.PermissionOverwrite(send_messages=True)
        made[name] = guild.create_text_channel(name, overwrites=hush if muted else {})
    if system:
        backend.edit_guild(guild.id, {"system_channel_id": made[system].id})
    await room.env.settle()
    return guild, made


def greeted(channels):
    return [name for name, c in channels.items() for m in c.history() if HELLO in text(m)]


@pytest.mark.parametrize(
    ("channels", "system", "chosen"),
    [
        ({"rules": "members", "locked": "all", "chat": None, "more": None}, None, ["chat"]),
        ({"chat": None, "welcome": "members"}, "welcome", ["welcome"]),
        ({"welcome": None, "botany": None, "board-games": None}, "welcome", ["board-games"]),
        ({"games": "all", "welcome": "all"}, "welcome", []),
    ],
)
async def test_it_says_hello_where_that_fits_and_only_if_it_may(room, channels, system, chosen):
    _, made = await join(room, channels, system=system)
    assert greeted(made) == chosen


async def test_it_says_hello_once_and_its_buttons_answer_in_private(room):
    guild, made = await join(room, {"chat": None}, ago=HOUR)
    await room.restart()
    room.bot.dispatch("guild_join", room.bot.get_guild(guild.id))
    await room.env.settle()
    [hello] = made["chat"].history()
    member = guild.add_member(room.env.create_user("New"))
    assert "Which game?" in private(await member.click(hello, label="Play a game"))
    assert "like to learn" in private(await member.click(hello, label="Learn to play"))
    assert HELLO in text(made["chat"].history()[0])


async def test_a_server_that_has_had_the_bot_for_days_is_not_greeted(room):
    _, made = await join(room, {"chat": None}, ago=2 * DAY)
    await room.restart()
    assert greeted(made) == []


async def test_a_server_that_removes_the_bot_leaves_no_trace(room):
    guild, _ = await join(room, {"chat": None})
    assert await room.rows("SELECT * FROM introductions")
    room.env.backend.remove_guild(guild.id)
    await room.env.settle()
    assert await room.rows("SELECT * FROM introductions") == []
