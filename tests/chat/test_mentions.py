"""Every message shows the names of those it mentions, and pings only those it is meant to."""

import asyncio

from harness import reading
from harness.databases import until_stored
from harness.limits import text_of
from harness.loopback import Fault
from harness.process import until
from harness.reading import unknown_users
from harness.wire import ADA, BOB, EVE


def pinged(wire):
    return [user for users in wire.discord.notified.values() for user in users]


async def until_all_are_named(message):
    await until(lambda: "<@" in text_of(message) and not unknown_users(message), patience=5)


async def test_a_challenge_names_both_and_pings_only_the_guest(wire):
    await until_all_are_named(await wire.slash(ADA, "mancala", opponent=BOB))
    assert pinged(wire) == [BOB]


async def test_a_move_names_both_players_in_one_call_and_pings_nobody(wire):
    for game in ("mancala", "morris"):
        board = await wire.start(game)
        calls, pings = wire.discord.calls.total(), pinged(wire)
        await wire.tap_move(board)
        assert len(board["mentions"]) == 2
        assert (wire.discord.calls.total(), pinged(wire)) == (calls + 1, pings)


async def test_a_board_that_follows_a_deferral_names_both_and_keeps_its_picture(wire, database):
    for number, game in enumerate(("mancala", "morris"), 1):
        board = await wire.start(game)
        if "Picture" in reading.labels(board):
            await wire.press(ADA, board, "Picture")
        await until(lambda board=board: wire.discord.files_of(board))
        await until_stored(
            database, f"SELECT 1 FROM matches WHERE id = {number} AND redraw_at IS NULL"
        )
        uploads, pings = len(wire.discord.uploads), pinged(wire)
        again = await wire.slash(ADA, "board", match=number)
        await until_all_are_named(again)
        assert len(wire.discord.files_of(again)) == 1
        assert (len(wire.discord.uploads), pinged(wire)) == (uploads + 1, pings)


async def test_a_board_that_is_posted_through_the_channel_names_both_and_pings_nobody(wire):
    board = await wire.start("mancala")
    del wire.discord.messages[int(board["id"])]
    await wire.discord.click(ADA, board, "1 (4)")
    [again] = await until(wire.discord.public)
    await until_all_are_named(again)
    assert pinged(wire) == [BOB]


async def test_a_table_names_its_entrants_and_pings_none(wire):
    table = await wire.slash(ADA, "tournament create", game="mancala")
    for user in (BOB, EVE):
        await wire.press(user, table, "Join")
    assert f"<@{EVE}>" in text_of(table)
    assert not unknown_users(table) and not pinged(wire)


async def test_a_private_reply_names_others_at_once_and_does_not_ping_its_reader(wire):
    await wire.start("mancala")
    games = await wire.slash(ADA, "games")
    assert f"<@{BOB}>" in text_of(games)
    assert not unknown_users(games, viewer=ADA)
    assert pinged(wire) == [BOB]


async def test_a_message_whose_names_cannot_be_added_is_not_posted_twice(wire):
    wire.discord.faults += [Fault("PATCH /webhooks", 403, 50013)]
    board = await wire.start("mancala")
    await wire.tap_move(board)
    assert not wire.discord.faults[0].times
    assert wire.discord.public() == [board] and not unknown_users(board)


async def test_a_slow_edit_that_adds_names_does_not_undo_a_tap(wire):
    wire.discord.faults += [Fault("PATCH /webhooks", delay=0.5)]
    board = await wire.start("mancala")
    assert not wire.discord.faults[0].times
    shown = []
    wire.discord.on_message = lambda message: shown.append(reading.labels(message))
    await asyncio.sleep(0.6)
    assert not any("Accept" in labels for labels in [*shown, reading.labels(board)])
