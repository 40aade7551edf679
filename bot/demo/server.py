"""Puts the demo together: the loopback Discord, the page in front of it and the bot behind."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.demo.bot_process import running_bot
from bot.demo.loopback.payloads import DEFAULT_LOCALE
from bot.demo.loopback.server import Loopback
from bot.demo.scene import Scene
from bot.demo.website import serving
from bot.settings import SetupError


@dataclass(frozen=True)
class Demo:
    url: str
    bot_ended: asyncio.Task[int]

    async def wait_for(self, event: asyncio.Event) -> None:
        """Fails if the bot ends first."""
        waiting = asyncio.create_task(event.wait())
        await asyncio.wait((waiting, self.bot_ended), return_when=asyncio.FIRST_COMPLETED)
        waiting.cancel()
        if not event.is_set():
            status = self.bot_ended.result()
            raise SetupError(f"The demo's bot has stopped with status {status}: start it again.")


@asynccontextmanager
async def open_demo(port: int = 0, locale: str = DEFAULT_LOCALE) -> AsyncIterator[Demo]:
    """Reads no settings, so it can touch neither a real token nor a real database."""
    async with (
        Loopback(root=f"/{secrets.token_hex(16)}") as discord,
        serving(Scene(discord, locale), port) as url,
        running_bot(discord.settings) as bot_ended,
    ):
        demo = Demo(url, bot_ended)
        await demo.wait_for(discord.gateway.identified)
        yield demo
