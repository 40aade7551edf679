"""What Discord and the network do to a running bot."""

import asyncio
import math

import pytest

from bot.ui.outlets import RETRY_DELAYS
from harness import reading
from harness.databases import query, until_stored
from harness.limits import text_of
from harness.loopback import Fault
from harness.process import until
from harness.wire import ADA, BOB, EVE, assert_the_match_goes_on

CALLBACK, EDIT, CHANNEL = "/callback", "PATCH /channels", " /channels"


@pytest.fixture
async def board(wire):
    """Ada to move against Bob."""
    return await wire.start("mancala")


async def hurry_redraw(database):
    """Spare the test the wait before the next try."""
    await query(database, "UPDATE matches SET redraw_at = 1 WHERE redraw_at IS NOT NULL")


def break_replies(discord):
    """From now on only the channel routes work, as once an interaction's token has expired."""
    discord.faults += [Fault(CALLBACK, 404, 10062, times=math.inf)]


async def until_bob_is_asked(wire):
    """Gives the newest board, once it shows Ada's move."""
    await until(lambda: reading.on_turn(wire.discord.public()[-1]) == BOB)
    return wire.discord.public()[-1]


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_reply_that_discord_refuses_once_is_sent_again(wire, board, database, status):
    wire.discord.faults += [Fault(CALLBACK, status)]
    await wire.press(ADA, board, "1 (4)")
    await assert_the_match_goes_on(wire, board, database)


async def test_a_board_catches_up_after_an_outage(wire, board, database):
    wire.discord.faults += [Fault(CALLBACK, 429, times=5), Fault(EDIT, 503, times=math.inf)]
    await wire.discord.click(ADA, board, "1 (4)")
    await until_stored(database, "SELECT 1 FROM matches WHERE redraw_tries > 0")
    assert reading.on_turn(board) == ADA
    assert "Match 1 could not be shown" in wire.bot.log
    wire.discord.faults.clear()
    assert await until_bob_is_asked(wire) is board
    await assert_the_match_goes_on(wire, board, database)


async def test_a_reply_too_slow_for_discord_goes_through_the_channel(wire, board, database):
    other = await wire.start("tictactoe", channel=wire.discord.add_channel(), people=(EVE, BOB))
    wire.discord.faults += [Fault(CALLBACK, 404, 10062, delay=3)]
    await wire.discord.click(ADA, board, "1 (4)")
    await until(lambda: not wire.discord.faults[0].times)
    await wire.tap_move(other)
    assert reading.on_turn(board) == ADA
    await until(lambda: reading.on_turn(board) == BOB)
    assert reading.on_turn(other) == BOB


@pytest.mark.parametrize("linger", [0, 2], ids=["confirmed in order", "confirmed out of order"])
async def test_a_slow_edit_that_lands_on_a_newer_board_is_put_right(wire, board, linger):
    wire.discord.faults += [Fault(CALLBACK, delay=1), Fault(EDIT, linger=linger)]
    slow = await wire.discord.click(ADA, board, "1 (4)")
    await until(lambda: not wire.discord.faults[0].times)
    question = (await wire.press(BOB, board, "Resign")).original
    await wire.press(BOB, question, "Yes, resign")
    await slow.answer()
    await until(lambda: reading.is_over(board), patience=15)


async def test_a_tap_on_a_board_that_is_being_replaced_leaves_one_to_play_on(wire):
    old = await wire.start("martianchess")
    wire.discord.faults += [Fault(EDIT, delay=1)]
    new = await wire.slash(BOB, "board")
    await until(lambda: not wire.discord.faults[0].times)
    await wire.press(ADA, old, custom_id=reading.move_buttons(old)[0]["custom_id"])
    await until(lambda: "continues at" in text_of(old) and "continues at" in text_of(new))
    assert await until(lambda: reading.on_turn(old), patience=15) == ADA


async def test_a_tap_made_while_the_gateway_is_down_counts_after_the_resume(wire, board, database):
    gateway = wire.discord.gateway
    gateway.open.clear()
    await gateway.drop()
    tap = await wire.discord.click(ADA, board, "1 (4)")
    gateway.open.set()
    await tap.answer()
    await assert_the_match_goes_on(wire, board, database)
    assert (gateway.resumes, len(gateway.identifies)) == (1, 1)


async def test_a_session_that_cannot_resume_is_replaced(wire, board, database):
    await wire.press(ADA, board, "1 (4)")
    wire.discord.gateway.forgets_sessions = True
    await wire.discord.gateway.drop()
    await until(lambda: len(wire.discord.gateway.identifies) == 2)
    await assert_the_match_goes_on(wire, board, database)


async def test_an_interaction_delivered_twice_acts_once(wire, board, database):
    await wire.discord.deliver(await wire.discord.click(ADA, board, "1 (4)"))
    command = await wire.discord.slash(EVE, wire.channel, "mancala")
    await wire.discord.deliver(command)
    await command.answer()
    await until(lambda: reading.on_turn(board) == BOB)
    await assert_the_match_goes_on(wire, board, database)
    assert len(await query(database, "SELECT id FROM matches")) == 2
    assert wire.discord.calls["POST /interactions/*/*/callback"] == 5


async def test_an_ai_move_is_shown_although_the_token_has_expired(wire):
    board = await wire.start("mancala", level="easy")
    async with wire.ai_held_up(board):
        wire.discord.faults += [Fault("/webhooks/", 401, 50027)]
    assert await until(lambda: reading.on_turn(board)) == ADA
    assert not wire.discord.faults[0].times


async def test_a_deleted_board_is_posted_again(wire, board, database):
    del wire.discord.messages[int(board["id"])]
    await wire.discord.click(ADA, board, "1 (4)")
    await until(wire.discord.public)
    await assert_the_match_goes_on(wire, await until_bob_is_asked(wire), database)


async def test_a_board_whose_edit_is_put_off_for_its_age_stays_the_only_one(wire, board):
    break_replies(wire.discord)
    wire.discord.faults += [Fault(EDIT, 429, 30046, times=2)]
    await wire.discord.click(ADA, board, "1 (4)")
    await until_bob_is_asked(wire)
    assert wire.discord.public() == [board]


async def test_a_table_whose_edit_is_put_off_for_its_age_stays_the_only_one(wire):
    table = await wire.slash(ADA, "tournament create", game="mancala")
    wire.discord.faults += [Fault(CALLBACK, 404, 10062), Fault(EDIT, 429, 30046, times=2)]
    await wire.discord.click(BOB, table, "Join")
    await until(lambda: f"<@{BOB}>" in text_of(wire.discord.public()[-1]))
    assert not wire.discord.faults[1].times
    assert wire.discord.public() == [table]


async def test_a_board_in_an_archived_thread_is_posted_again(wire, board, database):
    break_replies(wire.discord)
    edits = f"{EDIT}.*{board['id']}"
    wire.discord.faults += [Fault(edits, 400, 50083, times=math.inf)]
    await wire.discord.click(ADA, board, "1 (4)")
    await assert_the_match_goes_on(wire, await until_bob_is_asked(wire), database)


async def test_a_deleted_channel_is_tried_once_and_the_match_can_move(wire, board, database):
    break_replies(wire.discord)
    await wire.discord.click(ADA, board, "1 (4)")
    del wire.discord.channels[wire.channel]
    await until_stored(database, "SELECT 1 FROM matches WHERE plies = 1 AND redraw_at IS NULL")
    assert wire.discord.calls["PATCH /channels/*/messages/*"] == 1
    wire.discord.faults.clear()
    moved = await wire.slash(BOB, "board", wire.discord.add_channel(), match=1)
    await assert_the_match_goes_on(wire, moved, database)


async def test_a_closed_channel_is_given_up_and_a_tap_mends_the_board(wire, board, database):
    await wire.press(ADA, board, "1 (4)")
    break_replies(wire.discord)
    wire.discord.faults += [Fault(CHANNEL, 403, 50001, times=math.inf)]
    await wire.discord.click(BOB, board, "Offer draw")
    for tries in range(1, len(RETRY_DELAYS) + 1):
        await until_stored(database, f"SELECT 1 FROM matches WHERE redraw_tries >= {tries}")
        await hurry_redraw(database)
    await until_stored(database, "SELECT 1 FROM matches WHERE redraw_at IS NULL")
    assert wire.discord.calls["PATCH /channels/*/messages/*"] == len(RETRY_DELAYS) + 1
    await assert_the_match_goes_on(wire, board, database)


async def test_edits_that_keep_crossing_do_not_stop_the_clock(wire, board, database):
    wire.discord.faults += [Fault(CALLBACK, linger=0.3, times=math.inf)]
    await wire.press(ADA, board, "1 (4)")
    for _ in range(15):
        await wire.press(BOB, board, custom_id="g1:style:1:2:text")
        await asyncio.sleep(0.15)
    assert await query(database, "SELECT seen_at > 0 FROM matches") == [(True,)]


async def test_a_match_is_played_to_its_end_with_every_permission_withdrawn(wire, board, database):
    wire.discord.faults += [Fault(CHANNEL, 403, 50013, times=math.inf)]
    await wire.press(ADA, board, "1 (4)")
    question = (await wire.press(BOB, board, "Resign")).original
    await wire.press(BOB, question, "Yes, resign")
    await until(lambda: reading.is_over(wire.discord.public()[-1]))
    assert await query(database, "SELECT winner FROM matches") == [(0,)]
