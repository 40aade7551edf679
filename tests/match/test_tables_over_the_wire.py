"""A plug-in for three, in the real process, with a kill before every move."""

import pytest

from harness import reading
from harness.databases import query, until_stored
from harness.loopback import Fault
from harness.process import environment, until
from harness.wire import ADA, BOB, EVE, Wire
from tests.support import three


@pytest.mark.parametrize("guests", [(BOB, EVE), (BOB,)], ids=["three people", "two and an AI"])
async def test_a_table_is_played_to_its_end_through_kills(discord, bot, database, tmp_path, guests):
    bot.settings["PYTHONPATH"] = three.install(tmp_path, environment().get("PYTHONPATH", ""))
    await bot.start()
    wire = Wire(discord, bot)
    board = await wire.slash(ADA, "coins", first="me")
    for guest in guests:
        await wire.press(guest, board, "Join")
    if "Start" in reading.labels(board):
        await wire.press(ADA, board, "Start")
    for turn in range(2):
        await wire.press(await until(lambda: reading.on_turn(board)), board, "2")
        await bot.kill()
        await bot.start()
        assert await query(database, f"SELECT move FROM moves WHERE ply = {turn + 1}") == [("2",)]
    await wire.play_out(board)
    [(places, plies)] = await query(database, "SELECT places, plies FROM matches")
    assert places.count(",") == 2
    assert await query(database, "SELECT COUNT(*) FROM moves") == [(plies,)]


async def test_a_late_redraw_of_a_lobby_is_not_refused_for_coming_after_its_roomy_board(
    wire, discord, database
):
    board = await wire.slash(ADA, "dots", players=3)
    await until_stored(database, "SELECT 1 FROM matches WHERE message_id IS NOT NULL")
    discord.faults.append(held_up := Fault("callback", delay=0.5))
    late = await discord.click(BOB, board, "Join")
    await until(lambda: not held_up.times)
    await wire.press(EVE, board, "Join")
    await until(lambda: late.kind or discord.violations)
    assert not discord.violations
