"""Puts the demo together: the loopback Discord, the page in front of it and the bot behind."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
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
    async with AsyncExitStack() as stack:
        # The boards' port is held meanwhile, so that neither of the other servers is given it.
        with socket.create_server(("127.0.0.1", 0)) as held:
            boards = f"127.0.0.1:{held.getsockname()[1]}"
            discord = await stack.enter_async_context(Loopback(root=f"/{secrets.token_hex(16)}"))
            scene = Scene(discord, locale, f"http://{boards}")
            url = await stack.enter_async_context(serving(scene, port))
        page = {"GAMENIGHT_WEB": boards, "GAMENIGHT_WEB_FRAMED_BY": url.partition("#")[0]}
        demo = Demo(url, await stack.enter_async_context(running_bot(discord.settings | page)))
        await demo.wait_for(discord.gateway.identified)
        yield demo
