import re

import pytest

from bot.core.timing import DAY, HOUR, MINUTE
from bot.features.puzzles.post import MOST_REFUSALS, POSTS_A_SECOND
from bot.features.servers.retention import KEPT_AFTER_LEAVING
from harness import reading
from harness.room import seen, text
from harness.solving import MONDAY, Sheet, at, puzzle_of, solve_daily
from rules.puzzles import PUZZLE_GAMES

SENDING = "POST", "/channels/*/messages"


def dates(room, channel=None):
    posts = room.said("**Today's puzzles**", channel)
    return [text(post).split("\n")[0][-5:] for post in posts]


def sends(room):
    requests = room.env.http_requests
    return [r for r in requests if r.method == "POST" and r.path.startswith("/channels/")]


async def set_up(room, channel=None, hour=None, **options):
    """Gives the daily post's page, or the refusal of the hour."""
    if hour is None:
        page = await room.configure("Daily post", channel=channel, **options)
    else:
        page = (await room.post_daily(hour, channel, **options)).response
    await room.wait(0)
    return page


async def wait_until(room, moment):
    await room.wait(at(moment) - room.now)


async def test_it_is_posted_once_a_day_at_the_hour_on_the_wall(room):
    room.now = at("2027-03-27T08:00+01:00")
    assert "at 09:00" in text(await set_up(room, hour=9, timezone="paris"))
    for day, offset in ("27", "+01:00"), ("28", "+02:00"):
        await wait_until(room, f"2027-03-{day}T08:59:50{offset}")
        await room.restart()
        assert f"03-{day}" not in dates(room)
        await room.wait(10)
        assert dates(room)[-1] == f"03-{day}"
        await room.restart(down_for=HOUR)
    assert dates(room) == ["03-27", "03-28"]


async def test_its_buttons_open_a_private_puzzle_and_it_names_the_weeks_best(room):
    await solve_daily(room, room.bob, MONDAY)
    await room.configure("Morris: on")
    room.now += DAY
    await set_up(room, hour=0)
    [post] = room.said("**Today's puzzles**")
    assert f"**This week's best**\n🥇 <@{room.bob.id}> · 3 points" in text(post)
    assert "Morris" not in reading.labels(seen(post))
    sheet = Sheet(room, room.ada, await room.ada.click(post, label="Mancala"))
    assert "**Daily Mancala**" in sheet.text and dates(room) == ["01-19"]
    await wait_until(room, "2027-01-25T00:00Z")
    assert f"**Last week's best**\n🥇 <@{room.bob.id}>" in text(room.channel.last_message)


async def test_after_downtime_only_todays_is_posted_and_not_before_its_hour(room):
    await set_up(room, hour=13)
    await room.restart(down_for=3 * DAY + 5 * HOUR)
    assert dates(room) == ["01-21"]
    await room.restart(down_for=2 * DAY - 6 * HOUR)
    assert dates(room) == ["01-21"]
    await room.wait(2 * HOUR)
    assert dates(room) == ["01-21", "01-23"]


async def test_no_change_of_hour_zone_or_channel_posts_a_day_twice(room):
    other = room.guild.create_text_channel("other")
    screen = await set_up(room, hour=0, timezone="Pacific/Kiritimati")
    await room.mod.click(screen, label="Switch off")
    assert "is off" in text(screen)
    await room.mod.click(screen, label="Post here at 00:00")
    await set_up(room, hour=1)
    await set_up(room, timezone="Pacific/Pago_Pago")
    await set_up(room, other, hour=2)
    await wait_until(room, "2027-01-20T01:59-11:00")
    assert (dates(room), dates(room, other)) == (["01-19"], [])
    await room.wait(MINUTE)
    assert dates(room, other) == ["01-20"]
    await room.mod.click(screen, label="Switch off")
    await room.wait(DAY)
    assert len(sends(room)) == 2


async def test_a_clock_that_was_a_year_fast_does_not_silence_it(room):
    await set_up(room, hour=9)
    await room.wait(365 * DAY)
    await room.wait(-364 * DAY)
    await room.wait(1)
    assert dates(room) == ["01-18", "01-18", "01-19"]


async def test_it_shows_the_board_that_the_days_puzzle_opens_with(room):
    await set_up(room, hour=0)
    for _game in PUZZLE_GAMES:
        sheet, post = await Sheet.open(room, room.ada), text(room.channel.last_message)
        heading, *_middle, last_row = sheet.text.split("\n")
        assert heading in post and last_row in post and "Your move." in post
        await room.wait(DAY)


async def test_it_counts_the_days_running_on_which_anyone_here_solved_one(room):
    await set_up(room, hour=0)
    for day, member in enumerate((room.ada, room.bob)):
        await solve_daily(room, member, MONDAY + day)
        await room.wait(DAY)
    await (await Sheet.open(room, room.ada, "mancala")).err(puzzle_of("mancala", MONDAY + 2), 3)
    await room.wait(DAY)
    posts = room.said("**Today's puzzles**")
    streaks = [re.findall(r"(\d+) days? running", text(post)) for post in posts]
    assert streaks == [[], ["1"], ["2"], []]


async def test_it_follows_the_servers_zone_and_says_when_there_is_none(room):
    assert "has no time zone" in text(await set_up(room, hour=20))
    screen = await room.configure(timezone="Tokyo")
    assert f"Daily post: {room.channel.mention} at 20:00" in text(screen)
    await room.wait(0)
    assert dates(room) == ["01-18"]


async def test_it_keeps_to_the_channels_that_the_settings_allow(room):
    other = room.guild.create_text_channel("other")
    await set_up(room, other, hour=13)
    await room.configure("Only in this channel")
    await room.wait(HOUR)
    assert not sends(room) and "`/settings` allowed no" in text(await set_up(room))
    assert f"<#{room.channel.id}>" in text(await set_up(room, other, hour=9))
    await room.configure("In any channel")
    await room.wait(DAY)
    assert dates(room, other) == ["01-19"] and "⚠️" not in text(await set_up(room))


@pytest.mark.parametrize(
    ("status", "code", "tries", "why"),
    [(404, 10003, 1, "deleted"), (403, 50013, MOST_REFUSALS, "did not let me")],
)
async def test_a_dead_or_forbidden_channel_is_given_up_and_can_be_mended(
    room, status, code, tries, why
):
    room.env.inject_error(*SENDING, status=status, code=code, times=tries)
    await set_up(room, hour=0)
    await room.wait(HOUR)
    assert len(sends(room)) == 1
    for _ in range(MOST_REFUSALS + 1):
        await room.wait(DAY)
    assert len(sends(room)) == tries
    screen = await set_up(room)
    assert "is off" in text(screen) and why in text(screen)
    await room.mod.click(screen, label="Post here at 00:00")
    await room.wait(0)
    assert dates(room) == ["01-22"]


async def test_a_manager_who_mends_a_forbidden_channel_gets_that_days_post(room):
    room.env.inject_error(*SENDING, status=403, code=50013)
    await set_up(room, hour=0)
    await set_up(room, hour=0)
    assert dates(room) == ["01-18"]


async def test_a_send_that_failed_is_tried_again_with_the_same_nonce(room):
    room.env.inject_error(*SENDING)
    await set_up(room, hour=0)
    await room.wait(5)
    first, second = (request.json for request in sends(room))
    assert first["nonce"] == second["nonce"] and first["enforce_nonce"]
    assert len(first["nonce"]) <= 25 and dates(room) == ["01-18"]


async def test_a_post_that_arrived_unnoted_is_found_after_a_long_outage(room):
    await set_up(room, hour=0)
    # As a crash between sending and noting leaves it.
    await room.rows(f"UPDATE puzzle_posts SET unsure_since = {room.now}, due_at = {room.now}")
    await room.ada.send(room.channel, "Good morning")
    await room.restart(down_for=HOUR)
    assert dates(room) == ["01-18"]
    assert await room.rows("SELECT unsure_since FROM puzzle_posts") == [(None,)]


@pytest.mark.parametrize("history_tells", [True, False])
async def test_after_a_long_outage_a_post_in_doubt_is_sent_only_if_seen_to_be_missing(
    room, history_tells
):
    room.now -= DAY
    if history_tells:
        await set_up(room, hour=0)
    room.now += DAY
    room.env.inject_error(*SENDING)
    await set_up(room, hour=0)
    await room.restart(down_for=HOUR)
    assert dates(room) == ["01-17", "01-18"] * history_tells
    await room.wait(DAY)
    assert dates(room)[-1] == "01-19"


async def test_servers_that_share_an_hour_are_paced(room):
    await set_up(room, hour=13)
    await room.rows(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 39)"
        " INSERT INTO puzzle_posts (id, guild_id, hour, channel_id, due_at, posted_day,"
        " tries, refusals) SELECT i, i, hour, channel_id, due_at, 0, 0, 0"
        " FROM n, puzzle_posts"
    )
    room.now += HOUR
    sent = []
    for _ in range(4):
        await room.wait(1)
        sent.append(len(sends(room)))
        assert await room.bot.services.scheduler.overdue() == 0
    assert sent == [POSTS_A_SECOND, 2 * POSTS_A_SECOND, 40, 40]


async def test_a_server_that_removes_the_bot_is_erased(room):
    await set_up(room, hour=20)
    await Sheet.open(room, room.ada, "battleship")
    await solve_daily(room, room.ada, MONDAY)
    await room.rows(f"UPDATE servers SET left_at = {room.now - KEPT_AFTER_LEAVING}")
    await room.wait(HOUR)
    for table in ("posts", "fleets", "points", "attempts", "server_streaks"):
        assert await room.rows(f"SELECT * FROM puzzle_{table} WHERE guild_id <> 0") == []
