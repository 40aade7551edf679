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
    await room.name_champion(role)
    return role


async def hold(room, *finishing, host=None):
    terms = {"format": "knockout", "name": "Cup", "host": host or room.mod}
    event = await Event.start(room, "mancala", list(finishing), **terms)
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


async def test_with_no_role_the_champion_gives_it_back(room, role):
    assert f"<@&{role.id}>" in (await room.configure()).content
    await hold(room, room.ada, room.bob, room.eve)
    assert "role: none" in (await room.configure("Tournaments", "No role", "Back")).content
    await room.wait(1)
    assert await holders(room, role) == []


async def test_a_role_with_powers_or_above_whoever_names_it_is_refused(room):
    above = room.guild.create_role("elders", position=50)
    strong = room.guild.create_role("bans", permissions=discord.Permissions(ban_members=True))
    key = room.guild.create_role("key")
    opened = {key: discord.PermissionOverwrite(view_channel=True)}
    room.guild.create_text_channel("staff", overwrites=opened)
    await room.env.settle()
    for role, reason in ((strong, "permissions"), (key, "permissions"), (above, "below your own")):
        answer = await room.name_champion(role)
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
    event = await Event.start(room, "mancala", [room.mod, room.ada, room.bob], format="knockout")
    while tables := event.tables():
        await tables[0].resign(tables[0].mover)
        await event.settle()
    assert await holders(room, role) == [room.eve]


async def season(room):
    return (await room.ada.slash(room.channel, "tournament season")).response.content


async def profile(room, person):
    return (await person.slash(room.channel, "profile")).response.content


@pytest.mark.parametrize("moves_first", [False, True])
async def test_resigning_to_ais_earns_neither_points_nor_a_medal(room, moves_first):
    event = await Event.start(room, "mancala", [room.ada], ["easy"], format="knockout")
    if moves_first:
        await event.tables()[0].until_both_have_moved()
    await event.tables()[0].resign(room.ada)
    await event.settle()
    assert room.ada.mention not in await season(room)
    assert "Tournaments:" not in await profile(room, room.ada)


async def test_friends_own_events_pass_no_role_and_count_once_a_week(room, role):
    friends = room.ada, room.bob, room.eve
    for _ in range(2):
        await hold(room, *friends, host=room.ada)
    assert await holders(room, role) == []
    assert f"{room.ada.mention} · **3** · 2 tournaments" in await season(room)
    await room.wait(7 * DAY)
    await hold(room, *friends, host=room.bob)
    assert f"{room.ada.mention} · **6** · 3 tournaments" in await season(room)


async def to_the_final(room):
    """Ada has had a bye, and Bob has beaten Eve."""
    people = [room.ada, room.bob, room.eve]
    event = await Event.start(room, "mancala", people, host=room.mod, format="knockout")
    await event.win(people)
    return event


@pytest.mark.parametrize("leaves", [True, False])
async def test_a_top_seed_who_never_played_does_not_win(room, leaves):
    event = await to_the_final(room)
    if leaves:
        await event.confirm(room.bob, "leave", "Yes, leave")
    else:
        await event.tables()[0].resign(room.bob)
        await event.settle()
    assert "Too little was played" in event.text
    assert "🏆" not in await profile(room, room.ada)


async def test_a_drawn_final_that_is_ended_early_is_shared(room):
    event = await to_the_final(room)
    await event.draw()
    await event.confirm(room.mod, "end", "Yes, end it")
    assert f"{room.ada.mention} and {room.bob.mention} share" in event.text


async def test_a_knockout_that_is_ended_before_its_final_has_no_winner(room):
    people = [room.ada, room.bob, room.eve, room.onlooker]
    event = await Event.start(room, "mancala", people, host=room.mod, format="knockout")
    table = await event.table_of(room.ada)
    await table.until_both_have_moved()
    await table.resign(room.onlooker)
    await event.confirm(room.mod, "end", "Yes, end it")
    assert "Too little was played" in event.text
