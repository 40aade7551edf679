"""`gamenight run`: the bot, until it is told to stop."""

import asyncio
import signal
from argparse import Namespace
from contextlib import suppress

from bot.app import GameNight
from bot.cli.connection import explaining_failures, point_at_proxies
from bot.cli.logs import start_logging
from bot.settings import Settings
from bot.store import Store
from bot.store.shards import Shards


def main(_arguments: Namespace) -> int:
    settings = Settings.load()
    token = settings.required_token()
    start_logging(settings)
    point_at_proxies(settings)
    with explaining_failures():
        asyncio.run(_serve(settings, token))
    return 0


async def _serve(settings: Settings, token: str) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    store = await Store.open(settings.database)
    try:
        async with GameNight(store, shards=Shards(settings.shard_count, settings.shards)) as bot:
            running = asyncio.create_task(bot.start(token))
            stopping = asyncio.create_task(stop.wait())
            await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
            running.cancel()
            stopping.cancel()
            with suppress(asyncio.CancelledError):
                await running
    finally:
        await store.close()
