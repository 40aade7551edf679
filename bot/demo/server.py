"""The simulated server: one channel, two people and the bot."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview

from bot.app import GameNight
from bot.db import Store
from bot.demo.live import LiveEnv, LivePreview
from bot.settings import PORTAL, SetupError

PEOPLE = ("Ada", "Bob")
TOPIC = "A simulation, not Discord"
WELCOME = f"""\
**This is a simulation.** The bot is real, but this page is not Discord, and nothing leaves \
your computer.
- Type `/tictactoe vs-ai` below, pick it and press the arrow. `/` lists every command.
- To play both sides, challenge {PEOPLE[1]} and change **Viewing as**.
- To go live, get a token at <{PORTAL}>, put `DISCORD_TOKEN=...` in `.env` and start \
it again with `make run` or `gamenight run`."""


@asynccontextmanager
async def open_demo(port: int = 0) -> AsyncIterator[Preview]:
    """Reads no settings, so it can touch neither a real token nor a real database."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="gamenight-demo-"))
        store = await Store.open(str(Path(folder, "demo.db")))
        stack.push_async_callback(store.close)
        bot = GameNight(store)
        env = LiveEnv(bot)
        env.backend.bot_user.name = "gamenight"
        await env.start()
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(bot.wind_down)
        await bot.wait_until_ready()

        guild = env.create_guild("Game night")
        channel = guild.create_text_channel("demo", topic=TOPIC)
        hosts = guild.create_role("hosts", permissions=discord.Permissions(manage_guild=True))
        people = [guild.add_member(env.create_user(name), roles=[hosts]) for name in PEOPLE]
        await bot.get_partial_messageable(channel.id).send(WELCOME)
        try:
            preview = await stack.enter_async_context(LivePreview(env, channel, people, port))
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                advice = "choose another with --port"
                raise SetupError(f"Port {port} is in use or not allowed: {advice}.") from None
            raise SetupError(f"The demo cannot start: {error}") from None
        yield preview
