"""One go each, settings that hold, and screens that stay true."""

import pytest

from bot.core.timing import DAY, HOUR
from bot.features.puzzles.offer import DAILY_GAMES
from harness.room import private, text
from harness.solving import (
    MONDAY,
    Sheet,
    at,
    controls_of,
    fleet_of,
    puzzle_of,
    solve_daily,
)
from rules import GAMES


async def forget(room, member):
    question = (await member.slash(room.channel, "forget-me")).response
    await member.click(question, label="Yes, forget me")
    return text(question)


async def test_being_forgotten_gives_no_second_go_at_the_days_fleet_or_puzzles(room):
    await (await Sheet.open(room, room.ada, "battleship")).fire("A1")
    await (await Sheet.open(room, room.ada, "morris")).err(puzzle_of("morris"))
    await Sheet.open(room, room.ada, "dots")
    answer = await forget(room, room.ada)
    await room.restart()
    for game in ("battleship", "morris"):
        assert "You had your go" in (await Sheet.open(room, room.ada, game)).text
    assert "except a mark" in answer
    for user, game in ((room.ada, "dots"), (room.ada, None), (room.bob, "morris")):
        assert "❤️❤️❤️" in (await Sheet.open(room, user, game)).text


async def test_the_marks_name_nobody_and_go_once_their_day_is_over_everywhere(room):
    await solve_daily(room, room.ada, MONDAY)
    await forget(room, room.ada)
    await room.mod.slash(room.channel, "settings", timezone="Pacific/Pago_Pago")
    await room.wait(at("2027-01-19T10:59Z") - room.now)
    assert "You had your go" in (await Sheet.open(room, room.ada, "mancala")).text
    [mark] = await room.rows("SELECT * FROM puzzle_spent")
    assert str(room.ada.id) not in repr(mark)
    await room.wait(2 * HOUR)
    assert await room.rows("SELECT * FROM puzzle_spent") == []
    assert "❤️❤️❤️" in (await Sheet.open(room, room.ada, "mancala")).text


async def test_an_open_puzzle_or_practice_waits_while_its_game_is_switched_off(room):
    daily = await Sheet.open(room, room.bob, "mancala")
    practice = await solve_daily(room, room.ada, MONDAY)
    await practice.press("More at my level")
    await room.configure("Mancala: on")
    for sheet in (daily, practice):
        refused = await sheet.tap(next(iter(controls_of(sheet.seen))))
        assert refused.response and "switched off" in text(refused.response)
    await room.configure("Mancala: off")
    await daily.solve(puzzle_of("mancala"))
    assert "for 3 points" in daily.text


async def test_nothing_is_shared_or_shown_in_a_channel_that_has_been_switched_off(room):
    other = room.guild.create_text_channel("other")
    sheet = await solve_daily(room, room.ada, MONDAY, channel=other)
    await room.configure("Only in this channel")
    for label in ("Share", "Table"):
        assert "games are played in" in private(await sheet.press(label))


async def test_a_game_that_is_switched_off_leaves_the_buttons_the_table_and_the_post(room):
    await (await Sheet.open(room, room.bob, "battleship")).fire(
        *await fleet_of(room, room.guild.id)
    )
    sheet = await Sheet.open(room, room.ada, "mancala")
    await room.configure("Battleship: on")
    await sheet.solve(puzzle_of("mancala"))
    assert "Battleship" not in sheet.labels
    assert "Battleship" not in private(await sheet.press("Table"))
    room.now += DAY
    await room.post_daily(9)
    await room.wait(1)
    [post] = room.said("**Today's puzzles**")
    assert "Battleship" not in text(post)


async def test_a_refusal_names_the_channel_when_that_is_the_cause(room):
    await room.configure("Mancala: on", "Only in this channel")
    refused = await Sheet.open(room, room.ada, channel=room.guild.create_text_channel("other"))
    assert f"games are played in <#{room.channel.id}>" in refused.text


async def test_a_refusal_says_so_when_every_game_is_off(room):
    await room.configure(*(f"{GAMES[game].title}: on" for game in DAILY_GAMES))
    assert "Every game that has a daily puzzle" in (await Sheet.open(room, room.ada)).text


async def test_a_solve_just_after_midnight_leads_on_to_todays_and_keeps_the_streak(room):
    room.now = at("2027-01-18T23:55Z")
    sheet = await Sheet.open(room, room.ada, "mancala")
    room.now = at("2027-01-19T00:05Z")
    await sheet.solve(puzzle_of("mancala"))
    assert "Today's puzzles are out" in sheet.text and "New puzzles come" not in sheet.text
    await sheet.press("Mancala")
    await sheet.solve(puzzle_of("mancala", MONDAY + 1))
    assert "2 days in a row" in sheet.text


async def test_the_next_puzzles_come_at_this_servers_midnight(room):
    sheet = await Sheet.open(room, room.ada, "mancala")
    await room.mod.slash(room.channel, "settings", timezone="Europe/Paris")
    await sheet.solve(puzzle_of("mancala"))
    assert f"<t:{at('2027-01-18T23:00Z'):.0f}:R>" in sheet.text


async def test_sharing_in_two_channels_by_turns_posts_once_in_each(room):
    here, other = await solve_daily(room, room.ada, MONDAY), room.guild.create_text_channel("other")
    there = await Sheet.open(room, room.ada, "mancala", other)
    for sheet in (here, there, here, there):
        await sheet.press("Share")
    assert [len(room.said("solved it", channel)) for channel in (room.channel, other)] == [1, 1]


@pytest.mark.parametrize(("status", "code", "posts"), [(403, 50013, 1), (504, 0, 0)])
async def test_a_share_is_sent_again_only_if_it_surely_did_not_arrive(room, status, code, posts):
    sheet = await solve_daily(room, room.ada, MONDAY)
    room.env.inject_error("POST", "/interactions/*/*/callback", status=status, code=code)
    for _ in range(2):
        await sheet.press("Share")
    assert len(room.said("solved it")) == posts


async def test_a_hunt_that_ends_after_sundays_midnight_opens_sundays_tables(room):
    room.now = at("2027-01-24T23:50Z")
    await solve_daily(room, room.ada, MONDAY + 6)
    sheet = await Sheet.open(room, room.ada, "battleship")
    room.now = at("2027-01-25T00:05Z")
    await sheet.fire(*await fleet_of(room, room.guild.id))
    shared = (await sheet.press("Share")).response
    for result in (await sheet.press("Table"), await room.bob.click(shared, label="Table")):
        assert f"2027-01-24\n🥇 <@{room.ada.id}> · 17 shots" in private(result)
        assert f"**Last week's best**\n🥇 <@{room.ada.id}> · 3 points" in private(result)


async def test_a_practice_puzzle_is_no_way_to_the_answer_of_a_daily(room):
    sheet = await solve_daily(room, room.ada, MONDAY)
    await sheet.press("More at my level")
    tomorrows = puzzle_of("mancala", MONDAY + 1)
    await room.rows(f"UPDATE puzzle_attempts SET number = {tomorrows.number} WHERE day = 0")
    refused = await sheet.tap(next(iter(controls_of(sheet.seen))))
    assert refused.response and "can't help" in text(refused.response)
