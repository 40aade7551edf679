"""`gamenight doctor`: checks a set-up without joining the gateway or changing the database."""

import asyncio
from argparse import Namespace

import discord

from bot.app import invite_link, search_build
from bot.chat import internals
from bot.cli import page_check, portal
from bot.cli.connection import explaining_failures
from bot.cli.logs import without_secrets
from bot.cli.portal import Finding
from bot.db import StoreError, checkup
from bot.settings import Settings, SetupError
from rules.ai import is_compiled

_PATIENCE = 20


def main(_arguments: Namespace) -> int:
    settings = Settings.load()
    internals.point_at(settings.api_url, settings.gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    findings = [_database(settings), _search()]
    if settings.web:
        findings += asyncio.run(page_check.findings(settings.web))
    try:
        with explaining_failures():
            token, application, is_verified = asyncio.run(_log_in(settings))
        findings += [token, *portal.findings(application, is_verified)]
        ending = f"\nInvite the bot to a server: {invite_link(application.id)}\n"
    except SetupError as error:
        findings.append(Finding("FAIL", "token", str(error)))
        ending = ""
    for verdict, subject, text in findings:
        print(f"{verdict:<5} {subject}: {without_secrets(text, settings.secrets)}")
    print(ending, end="")
    return 1 if any(finding.verdict == "FAIL" for finding in findings) else 0


def _database(settings: Settings) -> Finding:
    try:
        return Finding("ok", "database", asyncio.run(checkup.check(settings.database)))
    except (StoreError, OSError) as error:
        return Finding("FAIL", "database", str(error))


def _search() -> Finding:
    return Finding("ok" if is_compiled() else "note", "search", search_build())


async def _log_in(settings: Settings) -> tuple[Finding, discord.AppInfo, bool]:
    """The last says whether Discord has verified the bot."""
    token = settings.required_token()
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
    async with asyncio.timeout(_PATIENCE), client:
        await client.login(token)
        logins = await client.fetch_session_start_limits()
        shards = await internals.advised_shard_count(client)
        text = f"it belongs to {client.user}, with {logins.remaining} logins left today"
        too_few = shards > settings.shard_count
        if too_few:
            text += f". Discord advises GAMENIGHT_SHARD_COUNT={shards}"
        finding = Finding("note" if too_few else "ok", "token", text)
        is_verified = bool(client.user and client.user.public_flags.verified_bot)
        return finding, client.application or await client.application_info(), is_verified
