"""Says hello once in a server that has just added the bot."""

import logging

from bot.core.events import ServerErased
from bot.core.timing import DAY
from bot.db import Transaction
from bot.features.welcome import screens
from bot.features.welcome.repository import Introductions
from bot.match.services import Services
from bot.ui.outlets import Guilds, Undeliverable

log = logging.getLogger(__name__)

NEW_FOR = DAY
"""So that a server which added the bot while it was down is still greeted."""


async def introduce(services: Services, guilds: Guilds, guild_id: int, joined_at: float) -> None:
    """It is noted before it is sent: a crash between the two had better lose it than repeat it."""
    async with services.store.writing() as tx:
        await Introductions(tx).drop_before(services.now() - 2 * NEW_FOR)
        is_first = await Introductions(tx).claim(guild_id, joined_at)
    try:
        if not is_first or (channel_id := await guilds.place_to_greet(guild_id)) is None:
            return
        nonce = f"hi{int(joined_at)}-{guild_id % 10**12}"
        with await services.languages.of_server(guild_id):
            await services.channels.send(channel_id, screens.introduction(), nonce)
    except Undeliverable as error:
        log.info("Server %d: could not say hello: %s", guild_id, error)


async def forget(tx: Transaction, event: ServerErased) -> None:
    await Introductions(tx).erase(event.guild_id)
