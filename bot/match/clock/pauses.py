"""Keeps a pause of the database, while it is rewritten, from costing anyone a game."""

from bot.core.uptime_repository import UptimeRepository
from bot.db import Store, Transaction
from bot.jobs.scheduler import Now
from bot.match.storage.repository import DUE

_QUIET_FOR = 10 * 60


class Pauses:
    def __init__(self, store: Store, now: Now) -> None:
        self._store = store
        self._now = now

    async def are_quiet(self) -> bool:
        """Whether no match has a deadline, a ping or an AI's turn in the next minutes."""
        async with self._store.reading() as tx:
            return not await DUE.overdue(tx, self._now() + _QUIET_FOR)

    async def note_pause(self, tx: Transaction, began: float) -> None:
        if (ended := self._now()) > began:
            await UptimeRepository(tx).note_pause(began, ended)
