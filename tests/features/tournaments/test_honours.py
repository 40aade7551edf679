import discord
import pytest

from bot.core.timing import DAY
from bot.features.servers.retention import KEPT_AFTER_LEAVING
from harness.event import Event
from harness.room import private

TABLES = "tournaments entrants tournament_games tournament_bans tournament_servers champions"


@pytest.fixture
async def role(room):
    """It stands below the moderators' and the bot's."""
    role = room.guild.create_role("Champion")
    await room.env.settle()
    await room.mod.slash(room.channel, "tournament settings", champion=role)
    return role


async def hold(room, *finishing):
    event = await Event.start(room, "mancala", list(finishing), format="knockout", name="Cup")
    while event.tables():
        await event.win(list(finishing))
    return event


async def holders(room, role):
    guild = await room.bot.fetch_guild(room.guild.id)
    members = [await guild.fetch_member(user_id) for user_id in room.people]
    return [room.people[member.id] for member in members if member.get_role(role.id)]


async def test_a_win_shows_on_the_podium_the_profile_the_season_and_the_role(room, role):
    await hold(room, room.ada, room.bob, room.eve)
    [podium] = room.said("has ended")
    assert f"🥇 {room.ada.mention}  🥈 {room.bob.mention}  🥉 {room.eve.mention}" in podium.content
    assert "🏆 Cup" in (await room.ada.slash(room.channel, "profile")).response.content
    assert await holders(room, role) == [room.ada]
    await hold(room, room.bob, room.eve, room.ada)
    await hold(room, room.eve, room.onlooker)
    assert await holders(room, role) == [room.bob]
    season = (await room.ada.slash(room.channel, "tournament season")).response.content
    assert f"{room.ada.mention} · **5** · 2 tournaments · 🏆 1" in season
    assert f"{room.eve.mention} · **4** · 3 tournaments" in season
    await room.wait(92 * DAY)
    assert "<@" not in (await room.ada.slash(room.channel, "tournament season")).response.content


async def test_a_role_with_powers_or_above_whoever_names_it_is_refused(room):
    above = room.guild.create_role("elders", position=50)
    strong = room.guild.create_role("bans", permissions=discord.Permissions(ban_members=True))
    key = room.guild.create_role("key")
    opened = {key: discord.PermissionOverwrite(view_channel=True)}
    room.guild.create_text_channel("staff", overwrites=opened)
    await room.env.settle()
    for role, reason in ((strong, "permissions"), (key, "permissions"), (above, "below your own")):
        answer = await room.mod.slash(room.channel, "tournament settings", champion=role)
        assert reason in private(answer)


async def test_a_role_that_has_gained_powers_since_is_not_given(room, role):
    stored = await room.bot.get_guild(room.guild.id).fetch_role(role.id)
    await stored.edit(permissions=discord.Permissions(ban_members=True))
    await hold(room, room.ada, room.bob, room.eve)
    assert await holders(room, role) == []


async def test_forgetting_and_a_servers_erasure_leave_nothing_of_events(room, role):
    async def stored():
        return [
            row for table in TABLES.split() for row in await room.rows(f"SELECT * FROM {table}")
        ]

    await hold(room, room.ada, room.bob, room.eve)
    event = await Event.create(room, "dots", [room.ada], starts="in 80 days", repeat="weekly")
    await event.confirm(room.mod, "remove", "Yes, remove", user=room.ada)
    question = (await room.ada.slash(room.channel, "forget-me")).response
    await room.ada.click(question, label="Yes, forget me")
    await event.settle()
    assert str(room.ada.id) not in repr(await stored())
    assert "every week" not in event.text
    assert await holders(room, role) == []
    await room.rows(f"UPDATE servers SET left_at = {room.now}")
    await room.wait(KEPT_AFTER_LEAVING)
    assert await stored() == []


async def test_the_role_is_not_won_without_moves_nor_by_correcting_an_older_event(room, role):
    first = await hold(room, room.ada, room.bob, room.eve)
    await hold(room, room.eve, room.bob, room.ada)
    for label in ("A wins", "B wins"):
        await first.confirm(room.mod, "result", label, match=2)
    event = await Event.start(room, "mancala", [room.ada, room.bob, room.mod], format="knockout")
    while tables := event.tables():
        await tables[0].resign(tables[0].mover)
        await event.settle()
    assert await holders(room, role) == [room.eve]
