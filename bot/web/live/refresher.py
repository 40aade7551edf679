"""Reads things again when they change: once for any number of changes that come together."""

from collections.abc import Awaitable, Callable

from bot.db import StoreError
from bot.jobs.scheduler import Scheduler
from bot.jobs.tasks import Tasks


class Refresher:
    def __init__(
        self, scheduler: Scheduler, tasks: Tasks[None], refresh: Callable[[int], Awaitable[None]]
    ) -> None:
        self._refresh, self._tasks = refresh, tasks
        self._stale: set[int] = set()
        scheduler.each_tick(self._try_again)

    def ask(self, key: int) -> None:
        self._stale.add(key)
        self._tasks.start(key, self._catch_up)

    async def _catch_up(self, key: int) -> None:
        while key in self._stale:
            self._stale.remove(key)
            try:
                await self._refresh(key)
            except StoreError:  # The sweep says so in the log, once for all.
                self._stale.add(key)
                return

    async def _try_again(self) -> None:
        for key in self._stale:
            self._tasks.start(key, self._catch_up)
