import asyncio

import psutil
import pytest

from harness import reading
from harness.limits import text_of
from harness.process import until
from harness.wire import ADA, BOB
from tests.support.games import DUELS


@pytest.mark.parametrize("game", DUELS)
async def test_whole_games_by_clicks_outlive_a_kill(wire, game):
    boards = [await wire.start(game), await wire.start(game, level="easy")]
    for board in boards:
        await wire.tap_move(board)
    await wire.bot.crash_and_restart()
    for board in boards:
        await wire.play_out(board)
        assert "Rematch" in reading.labels(board)


async def test_a_lobby_and_a_half_made_choice_outlive_a_kill(wire):
    lobby = await wire.slash(ADA, "mancala", opponent=BOB)
    board = await wire.start("martianchess")
    await wire.press(ADA, board, "D d3")
    on_screen = dict(board)
    await wire.bot.crash_and_restart()
    await wire.press(BOB, lobby, "Accept")
    assert reading.on_turn(lobby)
    await wire.press(ADA, on_screen, "d5")
    assert "**Drone d3 to d5**" in text_of(board)


def workers(bot):
    children = psutil.Process(bot.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


async def test_the_ai_moves_after_a_kill_while_it_was_thinking(wire):
    board = await wire.start("mancala", level="medium")
    await wire.tap_move(board)
    frozen = await until(lambda: workers(wire.bot))
    for worker in frozen:
        worker.suspend()
    try:
        while "thinking" not in text_of(board):
            user, custom_id = await wire.tap_to_last_step(board)
            await wire.press(user, board, custom_id=custom_id)
        await wire.bot.kill()
    finally:
        for worker in frozen:
            worker.resume()
    await wire.bot.start()
    assert await until(lambda: reading.on_turn(board)) == ADA


async def test_workers_do_not_outlive_a_killed_bot(wire):
    await wire.tap_move(await wire.start("tictactoe", level="easy"))
    orphans = workers(wire.bot)
    assert orphans
    await wire.bot.kill()
    await until(lambda: all(not w.is_running() or w.status() == "zombie" for w in orphans))


async def test_sigterm_closes_cleanly(wire):
    board = await wire.start("mancala", level="easy")
    await wire.tap_move(board)
    assert await wire.bot.stop() == 0
    assert not list(wire.bot.folder.glob("*-wal"))
    await wire.bot.start()
    await wire.play_out(board)


async def test_commands_are_synced_once_and_no_intent_is_privileged(discord, bot):
    await bot.start()
    await bot.crash_and_restart()
    assert discord.calls["PUT /applications/*/commands"] == 1
    assert [identity["intents"] for identity in discord.gateway.identifies] == [1, 1]


async def test_a_refused_token_gives_one_line(bot):
    bot.settings["DISCORD_TOKEN"] = "not.the.token"
    await bot.launch()
    assert await asyncio.wait_for(bot.process.wait(), 30) == 1
    [line] = bot.log.splitlines()
    assert "refused the token" in line
    assert "not.the.token" not in line


@pytest.mark.parametrize(
    ("setting", "value", "advice"),
    [
        ("DISCORD_TOKEN", "", "put DISCORD_TOKEN=... in .env"),
        ("GAMENIGHT_DATABASE", "bot.log/games.db", "Set GAMENIGHT_DATABASE"),
        ("GAMENIGHT_DATABASE", ".", "Set GAMENIGHT_DATABASE"),
    ],
)
async def test_a_bad_setup_gives_one_line(bot, setting, value, advice):
    bot.settings[setting] = value
    await bot.launch()
    assert await asyncio.wait_for(bot.process.wait(), 30) == 1
    [line] = bot.log.splitlines()
    assert advice in line
