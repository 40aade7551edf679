"""`gamenight run`: the bot, until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from argparse import Namespace
from contextlib import AsyncExitStack, suppress

import discord

from bot.app import GameNight
from bot.chat import internals
from bot.cli.connection import explaining_failures
from bot.cli.logs import start_logging
from bot.db import Store
from bot.db.shards import Shards
from bot.db.sqlite.sole_bot import as_sole_bot
from bot.settings import Settings

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

log = logging.getLogger(__name__)

_SPARE_LOGINS = 10
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(_arguments: Namespace) -> int:
    settings = Settings.load()
    token = settings.required_token()
    start_logging(settings)
    internals.point_at(settings.api_url, settings.gateway_url)
    with explaining_failures(), as_sole_bot(settings.database):
        run(_until_stopped(settings, token))
    return 0


async def _until_stopped(settings: Settings, token: str) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        bot = await _assemble(settings, stack)
        running = asyncio.create_task(_connect(bot, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        running.cancel()
        stopping.cancel()
        with suppress(asyncio.CancelledError):
            await running


async def _assemble(settings: Settings, stack: AsyncExitStack) -> GameNight:
    store = await Store.open(settings.database)
    stack.push_async_callback(store.close)
    shards = Shards(settings.shard_count, settings.shards)
    if settings.http is None:
        return await stack.enter_async_context(GameNight(store, shards=shards, web=settings.web))
    from bot.monitoring.metrics import Metrics
    from bot.monitoring.server import serving

    metrics = Metrics()
    bot = await stack.enter_async_context(
        GameNight(store, shards=shards, http_trace=metrics.trace, web=settings.web)
    )
    await stack.enter_async_context(serving(bot, metrics, *settings.http))
    return bot


async def _connect(bot: GameNight, token: str) -> None:
    await bot.login(token)
    await bot.web.start()
    await _spare_the_token(bot)
    _calm_the_collector()
    await bot.connect()


def _calm_the_collector() -> None:
    """By default it takes a tenth of a busy bot's time, mostly on objects that are still in use."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


async def _spare_the_token(bot: GameNight) -> None:
    """Discord resets a token that uses up its daily logins, as a loop of restarts would."""
    with suppress(discord.HTTPException, discord.GatewayNotFound):  # A proxy may not offer it.
        logins = await bot.fetch_session_start_limits()
        if logins.remaining < _SPARE_LOGINS + len(bot.services.shards.ids):
            seconds = logins.reset_after / 1000
            log.warning(
                "Only %d logins are left today, so waiting %d s for more", logins.remaining, seconds
            )
            await asyncio.sleep(seconds)
