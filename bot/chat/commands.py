"""Tells Discord what the slash commands are."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.chat.failures import SEND_FAILURES
from bot.chat.translating import translated_commands
from bot.db import Store
from bot.db.meta import COMMANDS_KEY, Meta
from bot.ui.catalogues import Catalogues

log = logging.getLogger(__name__)

_ENTRY_POINT, _ENTRY_POINT_OMITTED = 4, 50240


def claim_installs(tree: app_commands.CommandTree[Any], application: discord.AppInfo) -> None:
    """A command may claim only the installs that the Developer Portal allows."""
    by_users = application.user_integration_config is not None
    by_servers = application.guild_integration_config is not None or not by_users
    tree.allowed_installs = app_commands.AppInstallationType(guild=by_servers, user=by_users)
    tree.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=by_users
    )
    for command in tree.get_commands():
        if not by_servers and command.allowed_installs and not command.allowed_installs.user:
            tree.remove_command(command.name)


async def sync_commands(
    tree: app_commands.CommandTree[Any], store: Store, catalogues: Catalogues
) -> None:
    """Discord limits how often commands may be written, so only write changes."""
    sources = [command.to_dict(tree) for command in tree.get_commands()], catalogues.digest()
    digest = hashlib.sha256(json.dumps(sources, sort_keys=True).encode()).hexdigest()
    key = f"{COMMANDS_KEY} {tree.client.application_id}"
    async with store.reading() as tx:
        if await Meta(tx).get(key) == digest:
            return
    described = await translated_commands(tree, catalogues)
    try:
        await _overwrite(tree.client, described)
    except SEND_FAILURES as error:
        log.warning(
            "Discord refused the new commands, so it keeps those it has until the next start: %s",
            " ".join(str(error).split()),
        )
        return
    async with store.writing() as tx:
        await Meta(tx).put(key, digest)
    log.info("Synced %d commands", len(described))


async def _overwrite(client: discord.Client, commands: list[Any]) -> None:
    """An app with Activities has an Entry Point command, which must be sent back with ours."""
    application_id = client.application_id or 0
    try:
        await client.http.bulk_upsert_global_commands(application_id, commands)
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_OMITTED:
            raise
        held: list[Any] = await client.http.get_global_commands(application_id)
        entry_points = [command for command in held if command.get("type") == _ENTRY_POINT]
        await client.http.bulk_upsert_global_commands(application_id, commands + entry_points)
