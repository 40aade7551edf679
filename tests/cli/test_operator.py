import asyncio
import re
import sys
from urllib.parse import urlsplit

import aiohttp
import pytest
from discord import Permissions
from prometheus_client.parser import text_string_to_metric_families

from bot.db import Store
from bot.db.location import is_postgres
from harness import reading
from harness.databases import locked, query, until_stored
from harness.loopback import TOKEN
from harness.process import BotProcess, free_address, run_command, until
from harness.wire import ADA, Wire


async def gamenight(bot, *arguments, **settings):
    return await run_command(bot.folder, *arguments, **bot.settings | settings)


async def get(bot, path):
    url = f"http://{bot.settings['GAMENIGHT_HTTP']}{path}"
    async with aiohttp.request("GET", url) as response:
        return response.status, await response.text()


async def until_health(bot, gateway="ok", database="ok"):
    status = 200 if gateway == database == "ok" else 503
    expected = status, f'{{"gateway": "{gateway}", "database": "{database}"}}'
    async with asyncio.timeout(30):
        while await get(bot, "/healthz") != expected:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def healthcheck(bot):
    status, _ = await gamenight(bot, program=[sys.executable, "-m", "bot.cli.healthcheck"])
    return status


@pytest.fixture
async def watched(discord, bot):
    bot.settings["GAMENIGHT_HTTP"] = free_address()
    await bot.start()
    return Wire(discord, bot)


async def test_health_follows_the_gateway_and_the_database(watched, bot, discord, database):
    assert await healthcheck(bot) == 0
    discord.gateway.open.clear()
    await discord.gateway.drop()
    await until_health(bot, gateway="down")
    assert await healthcheck(bot) == 1
    discord.gateway.open.set()
    await until_health(bot)
    async with locked(database):
        await until_health(bot, database="down")
    await until_health(bot)
    assert await bot.stop() == 0
    assert await healthcheck(bot) == 1


async def test_metrics_count_what_happened(watched, bot):
    await watched.tap_move(await watched.start("mancala"))
    await until_health(bot)
    values = {}
    for family in text_string_to_metric_families((await get(bot, "/metrics"))[1]):
        values |= {s.name + s.labels.get("status", ""): s.value for s in family.samples}
    assert values["gamenight_answer_seconds_count"] == 3
    assert values["gamenight_discord_requests_total404"] == 1  # This Discord takes no emojis.
    answered = values["gamenight_discord_requests_total200"]
    assert answered == watched.discord.calls.total() - 1
    assert values["gamenight_open_matches"] == values["gamenight_shards_connected"] == 1
    assert values["gamenight_overdue"] == values["gamenight_unanswered_total"] == 0


async def test_a_taken_http_address_gives_one_line(bot, discord):
    status, output = await gamenight(bot, "run", GAMENIGHT_HTTP=discord.address)
    assert status == 1
    [line] = output.splitlines()
    assert "Set GAMENIGHT_HTTP" in line


async def test_the_last_logins_of_the_day_are_not_spent(bot, discord):
    discord.logins |= {"remaining": 3, "reset_after": 3_600_000}
    await bot.launch()
    await until(lambda: "Only 3 logins are left today, so waiting 3600 s" in bot.log)
    assert await gamenight(bot, "backup", "copy.db") == (0, "Backed up to copy.db. Matches: 0.\n")
    assert await bot.stop() == 0
    assert not discord.gateway.identifies

    discord.logins["reset_after"] = 1
    await bot.start()
    assert len(discord.gateway.identifies) == 1


async def test_doctor_passes_a_sound_setup_and_touches_nothing(bot, discord, database):
    status, output = await gamenight(bot, "doctor")
    assert status == 0, output
    assert re.search(r"search: (compiled|plain Python)", output)
    asked = Permissions(int(re.search(r"permissions=(\d+)", output)[1]))
    assert {name for name, granted in asked if granted} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "create_public_threads",
        "attach_files",
    }
    assert TOKEN not in output
    assert not discord.gateway.identifies
    assert not list(bot.folder.glob("*.db*"))
    tables = "pg_stat_user_tables" if is_postgres(database) else "sqlite_master"
    assert not await query(database, f"SELECT * FROM {tables}")


async def test_doctor_notices_a_damaged_file(bot):
    file = bot.folder / "damaged.db"
    await (await Store.open(str(file))).close()
    [(page,)] = await query(str(file), "SELECT rootpage FROM sqlite_master WHERE name = 'matches'")
    with file.open("rb+") as damaged:
        damaged.seek((page - 1) * 4096)
        damaged.write(b"\xff" * 4096)
    status, output = await gamenight(bot, "doctor", GAMENIGHT_DATABASE=str(file))
    assert status == 1
    assert re.search(r"FAIL  database: .*malformed.*gamenight restore", output)


async def test_doctor_names_every_fault_and_no_secret(bot):
    database = f"postgresql://ada:hunter2@{free_address()}/games"
    status, output = await gamenight(
        bot, "doctor", DISCORD_TOKEN="not.the.token", GAMENIGHT_DATABASE=database
    )
    assert status == 1
    assert "FAIL  database: Cannot use the database postgresql://127.0.0.1" in output
    assert "FAIL  token: Discord refused the token" in output
    assert not re.search(r"hunter2|not\.the\.token|Traceback", output)


@pytest.mark.parametrize("ending", ["_missing", "?sslmode=maybe"])
async def test_a_wrong_database_url_gives_one_line(bot, postgres, ending):
    parts = urlsplit(postgres)
    url = parts._replace(netloc=f"{parts.username}:hunter2@{parts.hostname}:{parts.port}").geturl()
    status, output = await gamenight(bot, "run", GAMENIGHT_DATABASE=url + ending)
    assert status == 1
    [line] = output.splitlines()
    assert "the URL in GAMENIGHT_DATABASE" in line
    assert "hunter2" not in line


async def test_a_match_goes_on_from_the_backup_of_a_running_bot(bot, discord, database):
    bot.settings["GAMENIGHT_DATABASE"] = "first.db"
    await bot.start()
    wire = Wire(discord, bot)
    board = await wire.start("mancala")
    await wire.tap_move(board)
    assert await gamenight(bot, "backup", "copy.db") == (0, "Backed up to copy.db. Matches: 1.\n")
    await bot.kill()

    bot.settings["GAMENIGHT_DATABASE"] = database
    await bot.start()  # A database that a bot has merely started on still counts as empty.
    await until_stored(database, "SELECT 1 FROM pulses")
    await bot.stop()
    assert (await gamenight(bot, "restore", "copy.db"))[0] == 0
    status, output = await gamenight(bot, "restore", "copy.db")
    assert (status, output.count("\n")) == (1, 1)
    assert "is not empty" in output
    await bot.start()
    await wire.play_out(board)
    assert reading.match_number(await wire.start("mancala")) == 100_002


@pytest.mark.parametrize("name", ["games.db", "link.db"])
async def test_a_second_bot_on_one_file_is_refused_and_the_first_plays_on(bot, discord, name):
    bot.settings["GAMENIGHT_DATABASE"] = "games.db"
    (bot.folder / "link.db").symlink_to("games.db")
    await bot.start()
    second = BotProcess(discord, bot.folder, name, name="second")
    await second.launch()
    await until(lambda: second.process.returncode or len(discord.gateway.identifies) > 1)
    await second.kill()
    assert second.process.returncode == 1
    [line] = second.log.splitlines()
    assert f"Another gamenight is running on {name}" in line
    assert (await gamenight(bot, "doctor"))[0] == 0
    assert reading.on_turn(await Wire(discord, bot).start("mancala")) == ADA


async def test_a_killed_bot_frees_its_file_although_a_worker_outlives_it(bot, discord):
    bot.settings["GAMENIGHT_DATABASE"] = "games.db"
    await bot.start()
    wire = Wire(discord, bot)
    board = await wire.start("morris", level="medium")
    async with wire.ai_held_up(board):
        await bot.crash_and_restart()
        assert await until(lambda: reading.on_turn(board)) == ADA
