"""Places where the bot can answer but not post."""

import math
import time
from copy import deepcopy

import pytest

from harness import payloads, reading
from harness.databases import is_writable, query, until_stored
from harness.limits import text_of
from harness.loopback import ENTRY_POINT, Fault
from harness.process import until
from harness.wire import ADA, BOB, EVE

WITHOUT_THE_BOT = 77 << 22


def channel_calls(wire):
    return [route for route in wire.discord.calls if "/channels" in route]


async def three_sign_up(wire, channel=None):
    table = await wire.slash(ADA, "tournament create", channel, game="mancala", clock="1 minute")
    for user in (ADA, BOB, EVE):
        await wire.press(user, table, "Join")
    return table


async def test_what_must_be_posted_is_refused_with_the_missing_permission(wire):
    places = {
        "View Channel": wire.discord.add_channel(rights=payloads.ATTACH),
        "Send Messages": wire.discord.add_channel(rights=payloads.VIEW),
        "without the bot": wire.discord.add_channel(WITHOUT_THE_BOT),
    }
    for cause, channel in places.items():
        for command in ("watch", "tournament create"):
            refusal = await wire.slash(ADA, command, channel, game="mancala")
            assert cause in refusal["content"]
        assert not wire.discord.public(channel)

    table = await three_sign_up(wire)
    wire.discord.access[wire.channel].rights = payloads.ATTACH
    assert "View Channel" in (await wire.press(ADA, table, "Start")).original["content"]
    assert "Start" in reading.labels(table)


async def test_in_a_channel_hidden_from_the_bot_a_rated_game_needs_only_replies(wire):
    hidden = wire.discord.add_channel(rights=payloads.ATTACH)
    board = await wire.start("tictactoe", channel=hidden, clock="1 day")
    for _ in range(2):
        await wire.tap_move(board)
    await wire.press(ADA, (await wire.press(ADA, board, "Resign")).original, "Yes, resign")
    await until(lambda: "Rating" in wire.discord.public(hidden)[-1]["content"])
    assert not channel_calls(wire)


async def test_a_board_stays_in_a_channel_that_the_bot_cannot_see(wire):
    board = await wire.start("mancala")
    wire.discord.access[wire.channel].rights = payloads.ATTACH
    refusal = await wire.slash(ADA, "board", wire.discord.add_channel(), match=1)
    assert "played elsewhere" in refusal["content"]
    await wire.tap_move(board)


async def test_a_server_without_the_bot_as_a_member_keeps_its_data_while_it_plays(wire, database):
    channel = wire.discord.add_channel(WITHOUT_THE_BOT)
    await wire.play_out(await wire.start("tictactoe", channel=channel))
    await query(database, "INSERT INTO servers (guild_id) VALUES (5)")
    await wire.bot.stop()
    await query(database, f"UPDATE servers SET left_at = {time.time()}")
    await wire.bot.start()
    await wire.slash(ADA, "games", channel)
    in_use = f"SELECT 1 FROM servers WHERE guild_id = {WITHOUT_THE_BOT} AND left_at IS NULL"
    await until_stored(database, in_use)
    await query(database, "UPDATE servers SET left_at = NULL")
    await wire.bot.crash_and_restart()
    await until_stored(database, "SELECT 1 FROM servers WHERE guild_id = 5 AND left_at > 0")
    assert await query(database, in_use)


@pytest.fixture
def by_adas_install(wire):
    def channel(*forced_private):
        return wire.discord.add_channel(
            WITHOUT_THE_BOT, installer=ADA, forced_private=forced_private
        )

    return channel


async def test_a_challenge_that_only_its_host_can_see_is_called_off(wire, by_adas_install):
    channel = by_adas_install(ADA)
    challenge = await wire.slash(ADA, "mancala", channel, opponent=BOB)
    await until(lambda: "Use External Apps" in challenge["content"], patience=5)
    assert not challenge["components"]
    assert "no open matches" in (await wire.slash(BOB, "games"))["content"]


async def test_a_private_game_against_the_ai_keeps_to_one_board(wire, by_adas_install):
    board = await wire.start("mancala", level="easy", channel=by_adas_install(ADA))
    tap = await wire.press(ADA, board, "3 (4)")
    assert not tap.messages
    await wire.play_out(board)
    assert len(wire.discord.messages) == 1


async def test_a_private_copy_does_not_take_the_board_from_the_opponent(wire, by_adas_install):
    channel = by_adas_install()
    board = await wire.start("mancala", channel=channel)
    wire.discord.access[channel].forced_private = [ADA]
    copy = await wire.slash(ADA, "move", channel, move="1")
    await until(lambda: "Use External Apps" in text_of(copy), patience=5)
    await wire.press(BOB, board, "2 (4)")
    assert reading.on_turn(board) == BOB


async def test_what_a_muted_player_does_in_private_reaches_the_shared_board(wire, by_adas_install):
    board = await wire.slash(ADA, "battleship", by_adas_install(BOB), opponent=BOB, first="me")
    await wire.press(BOB, board, "Accept")
    for user in (ADA, BOB):
        await wire.press(user, (await wire.press(user, board, "My fleet")).original, "Ready")
        board = (await until(lambda: wire.discord.public()[1:]))[0]
    await wire.press(BOB, board, "Refresh")
    assert reading.on_turn(board) == ADA
    await wire.press(BOB, (await wire.press(BOB, board, "Resign")).original, "Yes, resign")
    await wire.press(ADA, board, custom_id=reading.move_buttons(board)[0]["custom_id"])
    assert reading.is_over(board)


async def test_a_rematch_under_the_opponents_install_stores_no_server(
    wire, by_adas_install, database
):
    channel = by_adas_install()
    board = await wire.start("tictactoe", channel=channel)
    await wire.play_out(board)
    for user in (ADA, BOB):
        await wire.press(user, board, "Rematch")
    await until(lambda: len(wire.discord.public(channel)) == 2)
    assert await query(database, "SELECT guild_id FROM servers") == []
    assert not channel_calls(wire)


async def test_an_announcement_channel_gets_its_own_kind_of_thread(wire, database):
    news = wire.discord.add_channel(kind=payloads.ANNOUNCEMENTS)
    table = await three_sign_up(wire, news)
    await query(database, "UPDATE servers SET threads = 1")
    await wire.press(ADA, table, "Start")
    [board] = await until(lambda: [m for m in wire.discord.public() if reading.on_turn(m)])
    assert wire.discord.channels[int(board["channel_id"])]["type"] == 10


async def test_a_refused_command_sync_is_explained_and_the_bot_runs_on(wire, database):
    await wire.bot.stop()
    await query(database, "DELETE FROM meta")
    wire.discord.faults += [Fault("PUT", 400, 30032, times=math.inf)]
    await wire.bot.start()
    assert "Discord refused the new commands" in wire.bot.log
    assert "30032" in wire.bot.log
    await wire.tap_move(await wire.start("mancala"))


async def test_an_entry_point_command_survives_the_sync(discord, bot):
    discord.commands = [{"name": "launch", "description": "Open it", "type": ENTRY_POINT}]
    await bot.start()
    assert {"launch", "mancala"} <= {command["name"] for command in discord.commands}


async def test_the_database_is_free_while_discord_takes_the_commands(discord, bot, tmp_path):
    file = bot.settings["GAMENIGHT_DATABASE"] = str(tmp_path / "own.db")
    discord.faults += [Fault("PUT", delay=20)]
    await bot.launch()
    await until(lambda: not discord.faults[0].times)
    assert is_writable(file)


async def test_a_picture_outlives_a_step_that_does_not_change_it(wire):
    board = await wire.start("battleship")
    await wire.press(ADA, board, "Picture")
    [picture] = await until(lambda: wire.discord.files_of(board))
    before = board["components"]
    await wire.press(ADA, board, "↻")
    await until(lambda: board["components"] != before)
    assert wire.discord.files_of(board) == [picture]


async def test_a_picture_on_a_roomy_board_is_not_uploaded_again(wire):
    board = await wire.start("morris")
    await wire.press(ADA, board, "Picture")
    [picture] = await until(lambda: wire.discord.files_of(board))
    assert board["flags"] & payloads.COMPONENTS_V2
    stale = await wire.press(ADA, board, custom_id="g1:move:1:999:a1")
    assert stale.kind == 7
    assert wire.discord.files_of(board) == [picture] == [*wire.discord.uploads.values()]


async def test_a_slow_upload_does_not_ride_on_the_first_answer(wire):
    board = await wire.start("mancala")
    wire.discord.upload_seconds = 3.1
    large = wire.discord.upload("big.txt", b"Game: dots\nOptions: width=12 height=2")
    asked = [
        await wire.discord.click(ADA, board, "Picture"),
        await wire.discord.slash(ADA, wire.channel, "save"),
        await wire.discord.slash(EVE, wire.channel, "load", file=large, **{"vs-ai": "easy"}),
    ]
    for interaction in asked:
        await interaction.answer(patience=10)
    await until(
        lambda: all(any(wire.discord.files_of(m) for m in i.messages or [board]) for i in asked)
    )


async def test_a_crowd_of_timeouts_stays_under_fifty_requests_a_second(wire, database):
    for number in range(45):
        await wire.slash(200 + number, "mancala", first="me", **{"vs-ai": "easy"})
    await until_stored(database, "SELECT 1 FROM matches WHERE id = 45 AND redraw_at IS NULL")
    await query(database, "UPDATE matches SET deadline = 1, due_at = 1")
    await until(lambda: sum("has ended" in text_of(m) for m in wire.discord.public()) == 45)
    assert not wire.discord.violations


async def test_a_tap_whose_picture_has_been_replaced_meanwhile_still_gets_its_board(wire):
    board = await wire.start("martianchess")
    await wire.press(ADA, board, "Picture")
    await until(lambda: wire.discord.files_of(board))
    as_tapped = deepcopy(board)
    await wire.press(BOB, board, "Text")
    await until(lambda: not wire.discord.files_of(board))
    await wire.press(BOB, board, "Picture")
    await until(lambda: wire.discord.files_of(board))
    await wire.press(ADA, as_tapped, "D d3")
    await until(lambda: "Back" in reading.labels(board), patience=4)
    assert len(wire.discord.files_of(board)) == 1
