"""Answers the rest of the bot's questions about bans and blocks, and says who may moderate."""

from collections.abc import Collection

from bot.core.conduct import Block
from bot.core.reach import require_server
from bot.db import Transaction
from bot.features.moderation import errors
from bot.features.moderation.repository import BanRepository, BlockRepository
from bot.jobs.scheduler import Now
from bot.match.services import Services
from bot.ui.caller import Caller


class StoredConduct:
    def __init__(self, now: Now) -> None:
        self._now = now

    async def require_unbanned(self, tx: Transaction, caller: Caller) -> None:
        if ban := await BanRepository(tx).of(caller.guild_id, caller.user_id, self._now()):
            raise errors.Banned(ban.ends_at)

    async def banned_among(
        self, tx: Transaction, guild_id: int, people: Collection[int]
    ) -> set[int]:
        return await BanRepository(tx).among(guild_id, people, self._now())

    async def blocks_between(
        self, tx: Transaction, few: Collection[int], others: Collection[int]
    ) -> set[Block]:
        return await BlockRepository(tx).between(few, others) if few and others else set()


async def require_moderator(services: Services, tx: Transaction, caller: Caller) -> None:
    """One who is banned moderates nothing, so they cannot lift that ban."""
    require_server(caller)
    if not caller.moderates:
        raise errors.NotAModerator
    await services.conduct.require_unbanned(tx, caller)
