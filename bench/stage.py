"""What the benchmarks of the running bot share: a loopback Discord, a database and a process."""

import argparse
import json
import signal
import statistics
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from harness.databases import POSTGRES, new_database
from harness.loopback import Loopback
from harness.process import BotProcess
from harness.shards import GUILDS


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


def as_bare_bot(bot, board):
    """Have this process run the baseline, which answers every click with this board."""
    file = bot.folder / "board.json"
    file.write_text(json.dumps(board))
    script = Path(__file__).with_name("load_bare.py")
    bot.arguments = [sys.executable, str(script), str(file)]


def cpu_seconds(bot):
    """Of all its threads, in user and kernel mode."""
    return sum(psutil.Process(bot.process.pid).cpu_times()[:2])


def megabytes(bot):
    return psutil.Process(bot.process.pid).memory_info().rss / 1e6


def percentile(values, share):
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


def conclude(faults):
    print(*faults[:20], f"problems: {len(faults)}", sep="\n")
    return 1 if faults else 0
