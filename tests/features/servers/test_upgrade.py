"""A server's two time zones become one."""

from bot.core.timing import DAY, MINUTE
from bot.db.location import connected
from bot.db.schema import migrate
from harness.databases import query
from harness.room import open_room
from harness.solving import MONDAY, at

POSTS = (
    "INSERT INTO puzzle_posts (id, guild_id, zone, hour, due_at, posted_day, tries, refusals)"
    " VALUES"
)


async def test_the_tournaments_zone_is_kept_and_else_the_posts(database):
    async with connected(database) as old:
        await migrate(old, up_to=14)
    await query(database, "INSERT INTO servers (guild_id) VALUES (1), (2), (3), (4), (5)")
    events = "(1, 1, 'Europe/Paris'), (2, 2, 'UTC'), (3, 3, 'UTC'), (6, 6, 'Asia/Seoul')"
    await query(database, f"INSERT INTO tournament_servers (id, guild_id, zone) VALUES {events}")
    for guild, zone in (1, "Asia/Tokyo"), (2, "Asia/Tokyo"), (3, "UTC"), (4, "Europe/Oslo"):
        await query(database, f"{POSTS} ({guild}, {guild}, '{zone}', 9, 77, 5, 0, 0)")
    async with connected(database) as new:
        await migrate(new)
    zones = [
        zone for (zone,) in await query(database, "SELECT zone FROM servers ORDER BY guild_id")
    ]
    assert zones == ["Europe/Paris", "Asia/Tokyo", None, "Europe/Oslo", None, "Asia/Seoul"]


async def test_no_date_is_posted_twice_or_left_out_when_the_posts_zone_gives_way(database):
    """Tuesday's has come in Auckland, before Tuesday has begun in Los Angeles."""
    async with connected(database) as old:
        await migrate(old, up_to=14)
    due_at = at("2027-01-20T09:00+13:00")
    await query(database, f"{POSTS} (1, 1, 'Pacific/Auckland', 9, {due_at}, {MONDAY + 1}, 0, 0)")
    events = "(id, guild_id, zone) VALUES (1, 1, 'America/Los_Angeles')"
    await query(database, f"INSERT INTO tournament_servers {events}")
    async with open_room(database) as room:
        guild, channel = room.guild.id, room.channel.id
        await room.rows(f"UPDATE servers SET guild_id = {guild}, left_at = NULL WHERE guild_id = 1")
        await room.rows(
            f"UPDATE puzzle_posts SET id = {guild}, guild_id = {guild}, channel_id = {channel}"
        )
        for moment in ("19T09:00", "19T12:00", "20T08:59"):
            await room.wait(at(f"2027-01-{moment}-08:00") - room.now)
        assert not room.said("Today's puzzles")
        await room.wait(60)
        assert len(room.said("**Today's puzzles** · 2027-01-20")) == 1


async def test_a_weekly_event_keeps_its_time_when_the_posts_zone_becomes_the_servers(database):
    async with connected(database) as old:
        await migrate(old, up_to=14)
    friday = at("2027-01-22T20:00Z")
    await query(database, f"{POSTS} (1, 1, 'Asia/Tokyo', 9, NULL, 0, 0, 0)")
    await query(
        database,
        "INSERT INTO tournaments (game, clock, stage, guild_id, channel_id, host_id, threads,"
        " created_at, tries, planned_at, starts_at, zone, weekly, due_at)"
        f" VALUES ('mancala', 300, 'sign-up', 1, 1, 5, 0, 0, 0, {friday}, {friday}, 'UTC',"
        f" {(4 * 24 + 20) * 60}, {friday})",
    )
    async with open_room(database) as room:
        guild, channel = room.guild.id, room.channel.id
        await room.rows(f"UPDATE servers SET guild_id = {guild}, left_at = NULL WHERE guild_id = 1")
        await room.rows(f"UPDATE tournaments SET guild_id = {guild}, channel_id = {channel}")
        assert "Asia/Tokyo" in (await room.configure()).content
        await room.wait(friday - room.now)
        for _ in range(3):  # Nobody checks in.
            await room.wait(5 * MINUTE)
        planned = await room.rows("SELECT planned_at FROM tournaments ORDER BY id")
        assert planned == [(friday,), (friday + 7 * DAY,)]
