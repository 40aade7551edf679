import asyncio
import json

from harness import reading
from harness.databases import query, until_stored
from harness.limits import text_of
from harness.loopback import Fault
from harness.process import until
from harness.solving import controls_of, wrong_moves
from harness.wire import ADA, BOB
from rules.puzzles import puzzle


async def test_a_kill_between_sending_and_noting_posts_once(wire, database):
    discord = wire.discord
    discord.managers.add(ADA)
    discord.faults.append(Fault("POST /channels/.*/messages", linger=3))
    page = await wire.slash(ADA, "settings")
    await wire.press(ADA, page, "Daily post")
    menu, hours = reading.menu_of(await until(lambda: "Back" in reading.labels(page) and page))
    await (await discord.select(ADA, page, menu, hours["00:00"])).answer()
    await until(discord.public)
    await wire.bot.kill()
    assert await query(database, "SELECT 1 FROM puzzle_posts WHERE unsure_since IS NOT NULL")
    await wire.bot.start()
    await until_stored(database, "SELECT 1 FROM puzzle_posts WHERE unsure_since IS NULL")
    assert discord.calls["POST /channels/*/messages"] == 2 and len(discord.public()) == 1


async def test_under_a_user_install_moves_made_at_once_count_as_one(wire, database):
    channel = wire.discord.add_channel(0, installer=BOB)
    board = await wire.slash(BOB, "puzzle", channel, game="mancala")
    [(number,)] = await query(database, "SELECT number FROM puzzle_attempts")
    wrong = wrong_moves(puzzle("mancala", number))
    ids = [each for each in controls_of(board) if each.split(":")[-1] in wrong]
    taps = [await wire.discord.click(BOB, board, custom_id=each) for each in ids * 2]
    await asyncio.gather(*(tap.answer() for tap in taps))
    await until(lambda: reading.labels(board) == ["Try again"])
    await wire.bot.crash_and_restart()
    await wire.press(BOB, board, "Try again")
    await until(lambda: "❌ Not" in text_of(board))
    [(mistakes,)] = await query(database, "SELECT mistakes FROM puzzle_attempts")
    assert len(json.loads(mistakes)) == 1
    assert not await query(database, "SELECT * FROM puzzle_points")
