"""Says hello once in a server that has just added the bot."""

import logging

from bot.db import Transaction
from bot.match.events import ServerErased
from bot.match.services import Services
from bot.match.timing import DAY
from bot.ui.outlets import Undeliverable
from bot.welcome import screens
from bot.welcome.repository import Introductions

log = logging.getLogger(__name__)

NEW_FOR = DAY
"""So that a server which added the bot while it was down is still greeted."""


async def introduce(
    services: Services, guild_id: int, joined_at: float, channel_id: int | None
) -> None:
    """It is noted before it is sent: a crash between the two had better lose it than repeat it."""
    async with services.store.writing() as tx:
        await Introductions(tx).drop_before(services.now() - 2 * NEW_FOR)
        is_first = await Introductions(tx).claim(guild_id, joined_at)
    if not is_first or channel_id is None:
        return
    try:
        nonce = f"hi{int(joined_at)}-{guild_id % 10**12}"
        await services.channels.send(channel_id, screens.introduction(), nonce)
    except Undeliverable as error:
        log.info("Server %d: could not say hello: %s", guild_id, error)


async def forget(tx: Transaction, event: ServerErased) -> None:
    await Introductions(tx).erase(event.guild_id)
