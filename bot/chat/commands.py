"""Tells Discord what the slash commands are."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.chat.failures import SEND_FAILURES
from bot.chat.internals import sync_beside_the_entry_point
from bot.chat.translating import CommandTranslator
from bot.db import Store
from bot.db.meta import COMMANDS_KEY, Meta
from bot.ui.catalogues import ENGLISH_CODE, Catalogues

log = logging.getLogger(__name__)

_ENTRY_POINT_OMITTED = 50240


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
    try:
        await _sync_translated(tree, catalogues)
    except SEND_FAILURES as error:
        log.warning(
            "Discord refused the new commands, so it keeps those it has until the next start: %s",
            " ".join(str(error).split()),
        )
        return
    async with store.writing() as tx:
        await Meta(tx).put(key, digest)
    log.info("Synced %d commands", len(tree.get_commands()))


async def _sync_translated(tree: app_commands.CommandTree[Any], catalogues: Catalogues) -> None:
    # A translator is asked about every word in every locale, even if it has no catalogue.
    if catalogues.codes != [ENGLISH_CODE]:
        await tree.set_translator(CommandTranslator(catalogues))
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_OMITTED:
            raise
        await sync_beside_the_entry_point(tree)
    finally:
        await tree.set_translator(None)
