"""`gamenight doctor`: checks a set-up without joining the gateway or changing the database."""

import asyncio
from argparse import Namespace

import discord

from bot.app import invite_link, search_build
from bot.cli.connection import explaining_failures, point_at_proxies
from bot.cli.logs import without_secrets
from bot.settings import Settings, SetupError
from bot.store import checkup
from rules.ai import is_compiled

_PATIENCE = 20


def main(_arguments: Namespace) -> int:
    settings = Settings.load()
    point_at_proxies(settings)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    sound = True
    for subject, check in (("database", _database), ("search", _search), ("token", _token)):
        try:
            with explaining_failures():
                verdict, finding = asyncio.run(check(settings))
        except SetupError as error:
            verdict, finding, sound = "FAIL", str(error), False
        print(f"{verdict:<5} {subject}: {without_secrets(finding, settings.secrets)}")
    return 0 if sound else 1


async def _database(settings: Settings) -> tuple[str, str]:
    return "ok", await checkup.check(settings.database)


async def _search(_settings: Settings) -> tuple[str, str]:
    return "ok" if is_compiled() else "note", search_build()


async def _token(settings: Settings) -> tuple[str, str]:
    token = settings.required_token()
    client = discord.Client(intents=discord.Intents(guilds=True))
    async with asyncio.timeout(_PATIENCE), client:
        await client.login(token)
        shards, _url, logins = await client.http.get_bot_gateway()
        finding = f"it belongs to {client.user}, with {logins['remaining']} logins left today"
        too_few = shards > settings.shard_count
        if too_few:
            finding += f". Discord advises GAMENIGHT_SHARD_COUNT={shards}"
        link = invite_link(client.application_id or 0)
        return "note" if too_few else "ok", f"{finding}\n\nInvite the bot to a server: {link}"
