"""What the benchmarks of the running bot share: a loopback Discord, a database and a process."""

import argparse
import asyncio
import json
import signal
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil

from harness.databases import POSTGRES, new_database, query
from harness.loopback import Loopback
from harness.process import BotProcess

GUILDS = [number << 22 for number in range(1, 11)]


def parser(description):
    root = argparse.ArgumentParser(description=description)
    root.add_argument(
        "--postgres",
        default=POSTGRES,
        metavar="URL",
        help="a server on which to create a database for the run (default: TEST_POSTGRES)",
    )
    return root


@asynccontextmanager
async def stage(server=None, guilds=GUILDS, **settings):
    """A bot that has not been started yet."""
    with tempfile.TemporaryDirectory() as folder:
        async with new_database(folder, server) as database, Loopback(guilds) as discord:
            bot = BotProcess(discord, folder, database, **settings)
            try:
                yield bot
            finally:
                await bot.stop(signal.SIGKILL)


def as_bare_bot(bot, board, *flags):
    """Have this process run the baseline, which answers every click with this board."""
    file = bot.folder / "board.json"
    file.write_text(json.dumps(board))
    script = Path(__file__).with_name("load_bare.py")
    bot.arguments = [sys.executable, str(script), str(file), *flags]


def database_of(bot):
    return bot.settings["GAMENIGHT_DATABASE"]


def cpu_seconds(bot):
    """Of all its threads, in user and kernel mode."""
    return sum(psutil.Process(bot.process.pid).cpu_times()[:2])


def megabytes(bot):
    return psutil.Process(bot.process.pid).memory_info().rss / 1e6


def percentile(values, share):
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


async def problems(bot, witness, patience=60):
    """Once play has stopped: let the boards catch up, then check all that was shown."""
    database = database_of(bot)
    with suppress(TimeoutError):
        async with asyncio.timeout(patience):
            while await witness.behind(database) or await _is_owed(database):  # noqa: ASYNC110
                await asyncio.sleep(0.25)
    await bot.stop()
    found = [f"match {match}: its board is behind" for match in await witness.behind(database)]
    found += [f"match {match}: its AI has not moved" for (match,) in await _ai_is_due(database)]
    found += await witness.audit(database) + bot.discord.violations
    return found + [line for line in bot.log.splitlines() if " ERROR " in line]


async def _is_owed(database):
    post = f"SELECT id FROM puzzle_posts WHERE unsure_since IS NOT NULL OR due_at < {time.time()}"
    return await _ai_is_due(database) or await query(database, post)


async def _ai_is_due(database):
    return await query(database, "SELECT id FROM matches WHERE ai_at IS NOT NULL")


def conclude(faults):
    print(*faults[:20], f"problems: {len(faults)}", sep="\n")
    return 1 if faults else 0
