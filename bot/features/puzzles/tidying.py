"""Erases what nobody can see any more, and members who ask to be forgotten."""

from bot.core.events import MemberErased
from bot.core.timing import DAY, HOUR
from bot.db import Transaction
from bot.features.puzzles import days
from bot.features.puzzles.repository import AttemptRepository, ErasureRepository, SpentRepository
from bot.match.services import Services

DAYS_KEPT, DAYS_KEPT_UNSEEN = 14, 365
_AT_ONCE = 500


class Tidying:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._done_at: float | None = None

    def is_due(self) -> bool:
        return self._done_at is None or abs(self._services.now() - self._done_at) >= HOUR

    async def tidy(self) -> None:
        """A little at each tick, so that no tap waits long for the database."""
        now = self._services.now()
        today = days.day_at(now, days.DEFAULT_ZONE)
        async with self._services.store.writing() as tx:
            erased = await ErasureRepository(tx).erase_some(
                now - DAYS_KEPT * DAY, today - DAYS_KEPT, today - DAYS_KEPT_UNSEEN, _AT_ONCE
            )
            erased += await SpentRepository(tx).erase_before(days.current_anywhere(now)[0])
            if erased:
                await self._services.scrubbing.owe(tx)
        self._done_at = None if erased >= _AT_ONCE else now

    async def forget(self, tx: Transaction, event: MemberErased) -> None:
        """A mark stays of each daily that they have played and could otherwise begin again."""
        earliest = days.current_anywhere(self._services.now())[0]
        for attempt in await AttemptRepository(tx).since(event.user_id, earliest):
            if attempt.revision:
                await SpentRepository(tx).add(attempt)
        await ErasureRepository(tx).erase_member(event.user_id)
