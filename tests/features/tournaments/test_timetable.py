import pytest

from bot.core.timing import DAY, HOUR, MINUTE
from harness.event import Event
from harness.room import private

STAGES = "SELECT stage FROM tournaments ORDER BY id"


@pytest.fixture
def three(room):
    return [room.ada, room.bob, room.eve]


async def listed(room):
    return await room.bot.get_guild(room.guild.id).fetch_scheduled_events()


async def check_in(room, *people):
    for person in people:
        answer = await person.click(room.said("**Check in**")[-1], label="Check in")
        assert "checked in" in private(answer)


async def test_only_those_who_check_in_are_paired_and_the_rest_can_still_come(room, three):
    people = [*three, room.mod]
    event = await Event.create(room, "mancala", people, format="arena", starts="in 30m")
    assert f"<t:{int(room.now) + 30 * MINUTE}:F>" in event.text
    await room.wait(20 * MINUTE)
    [reminder] = room.said("**Check in**")
    assert {user.id for user in reminder.mentions} == {person.id for person in people}
    await check_in(room, room.ada, room.bob)
    await room.wait(10 * MINUTE - 1)
    assert not event.tables()
    await room.wait(1)
    await event.settle()
    [table] = event.tables()
    assert set((await table.stored()).seats.people.values()) == {room.ada.id, room.bob.id}
    for person in (room.eve, room.mod):
        await event.press(person, "Join")
    await event.settle()
    assert len(event.tables()) == 2


async def test_a_weekly_event_starts_once_and_comes_back_at_the_same_local_time(room, three):
    await room.mod.slash(room.channel, "settings", timezone="new york")
    await room.restart(down_for=50 * DAY)  # To Saturday 6 March, a week before the clocks change.
    terms = {"format": "knockout", "starts": "saturday 20:00", "repeat": "weekly"}
    event = await Event.create(room, "tictactoe", three, **terms)
    await room.wait(1_804_381_200 - 10 * MINUTE - room.now)
    await check_in(room, room.ada, room.bob)
    await room.wait(10 * MINUTE)
    await room.restart()
    await event.settle()
    assert len(await listed(room)) == 1
    await event.win(three)
    await room.restart()
    assert await room.rows(STAGES) == [("finished",), ("sign-up",)]
    assert await room.rows("SELECT COUNT(*) FROM matches") == [(1,)]
    assert f"<t:{1_804_381_200 + 7 * DAY}:F>" in event.text
    await event.confirm(room.ada, "cancel", "Only skip this week")
    assert f"<t:{1_804_381_200 + 14 * DAY - HOUR}:F>" in event.text
    await event.confirm(room.ada, "cancel", "Yes, cancel")
    assert await room.rows(STAGES) == [("finished",), ("cancelled",), ("cancelled",)]
    assert not await listed(room)


async def test_a_start_that_the_bot_slept_through_waits_for_a_new_check_in(room, three):
    event = await Event.create(room, "mancala", three, format="swiss", starts="in 5m")
    await room.restart(down_for=HOUR)
    await event.settle()
    assert not event.tables()
    await check_in(room, *three)
    await room.wait(5 * MINUTE)
    await event.settle()
    assert len(event.tables()) == 1


async def test_weeks_of_downtime_leave_one_next_event_and_an_unwanted_series_stops(room):
    event = await Event.create(room, "dots", [room.ada], starts="in 1h", repeat="weekly")
    await room.restart(down_for=24 * DAY)
    assert await room.rows(STAGES) == [("expired",), ("sign-up",)]
    for _ in range(4):
        await room.wait(7 * DAY)
        await event.settle()
    assert await room.rows(STAGES) == [("expired",)] * 4


async def test_a_scheduled_event_leaves_its_channel_free_and_start_brings_it_forward(room, three):
    later = await Event.create(room, "mancala", three, starts="in 2 days", name="@everyone **Cup**")
    assert "@\u200beveryone \\*\\*Cup" in later.text
    question = await later.press(room.ada, "Start")
    await later.settle()
    assert not room.said("**Check in**")
    assert f"is set for <t:{int(room.now) + 2 * DAY}:F>" in private(question)
    await room.ada.click(question.response, label="Yes, start now")
    await later.settle()
    assert room.said("**Check in**")
    assert not later.tables()
    now = await room.bob.slash(room.channel, "tournament create", game="dots")
    assert not now.response.ephemeral


async def test_options_that_do_not_fit_are_refused_with_advice(room):
    for options, advice in (
        ({"starts": "whenever"}, "friday 20:00"),
        ({"repeat": "weekly"}, "needs `starts`"),
        ({"format": "arena", "rounds": 3}, "`rounds`"),
    ):
        answer = await room.ada.slash(room.channel, "tournament create", game="dots", **options)
        assert advice in private(answer)


async def test_a_check_in_that_the_bot_was_down_for_is_prolonged(room, three):
    event = await Event.create(room, "mancala", three, format="knockout", starts="in 20m")
    await room.wait(10 * MINUTE)
    await check_in(room, room.ada)
    await room.restart(down_for=13 * MINUTE)
    await event.settle()
    await check_in(room, room.bob)
    await room.wait(5 * MINUTE)
    await event.settle()
    assert len(event.tables()) == 1


async def test_only_a_moderators_name_for_it_goes_into_the_servers_events(room):
    await Event.create(room, "dots", [room.ada], starts="in 1h", name="discord.gg/x \u202egnp")
    assert room.said("discord.gg\u200b/x gnp")
    await Event.create(room, "dots", [room.mod], starts="in 2h", name="Cup")
    names = {event.name for event in await listed(room)}
    assert names == {"Dots and Boxes tournament (Round robin)", "Cup"}


async def test_an_event_that_too_few_come_to_early_keeps_its_date_and_pings_no_more(room, three):
    date = f"<t:{int(room.now) + 2 * DAY}:F>"
    event = await Event.create(room, "mancala", three, starts="in 2 days")
    for _ in range(2):
        question = (await event.press(room.ada, "Start")).response
        answer = await room.ada.click(question, label="Yes, start now")
        await event.settle()
        await room.wait(5 * MINUTE)
        await event.settle()
    assert "keeps its date" in private(answer)
    assert date in event.text
    assert (len(room.said("**Check in**")), len(await listed(room))) == (1, 1)
    await room.wait(2 * DAY - 20 * MINUTE)
    assert len(room.said("**Check in**")) == 2


async def test_pausing_during_the_check_in_checks_nobody_in(room, three):
    event = await Event.create(room, "mancala", three, format="swiss", starts="in 20m")
    await room.wait(10 * MINUTE)
    assert "not started" in private(await room.bob.slash(room.channel, "tournament pause"))
    await event.settle()
    assert "checked in 0" in event.text


async def test_a_time_of_day_needs_a_zone_and_utc_is_one(room):
    async def create():
        return await room.ada.slash(room.channel, "tournament create", game="dots", starts="20:00")

    assert "not set" in private(await room.mod.slash(room.channel, "settings"))
    assert "which time zone" in private(await create())
    await room.mod.slash(room.channel, "settings", timezone="UTC")
    assert not (await create()).response.ephemeral


@pytest.mark.parametrize("setting", ["game", "channel"])
async def test_a_weekly_event_stops_once_it_is_switched_off(room, three, setting):
    event = await Event.create(room, "mancala", three, starts="in 5m", repeat="weekly")
    if setting == "game":
        await room.configure("Mancala: on")
    else:
        settings = await room.mod.slash(room.guild.create_text_channel("other"), "settings")
        await room.mod.click(settings.response, label="Only in this channel")
    refusals = [await event.press(room.mod, "Join"), await event.press(room.ada, "Start")]
    await room.wait(5 * MINUTE)
    await event.settle()
    assert await room.rows(STAGES) == [("expired",)]
    assert "switched off" in event.text
    assert all("switched off" in private(refusal) for refusal in refusals)


async def test_an_event_in_a_thread_goes_by_the_channel_that_holds_it(room, three):
    await room.configure("Threads: off", "Only in this channel")
    await (await room.open("dots", room.bob)).press(room.bob, "Accept")
    [room.channel] = room.channel.threads
    event = await Event.create(room, "mancala", three, starts="in 5m")
    await room.wait(5 * MINUTE)
    await event.settle()
    assert event.tables()
