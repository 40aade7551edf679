"""Keeps the log of what moderators and hosts have done, for a limited time."""

from bot.core.events import Moderated
from bot.db import Transaction
from bot.features.moderation.conduct import require_moderator
from bot.features.moderation.model import LOG_KEPT, Entry, Page
from bot.features.moderation.repository import LogRepository
from bot.match.services import Services
from bot.ui.caller import Caller


class Log:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def note(self, tx: Transaction, event: Moderated) -> None:
        await LogRepository(tx).add(event, self._services.now())

    async def page(self, caller: Caller, number: int) -> Page[Entry]:
        async with self._services.store.reading() as tx:
            await require_moderator(self._services, tx, caller)
            return await LogRepository(tx).page(caller.guild_id, number)

    async def tidy(self) -> None:
        now = self._services.now()
        async with self._services.store.writing() as tx:
            if await LogRepository(tx).erase_before(now - LOG_KEPT):
                await self._services.scrubbing.owe(tx)
