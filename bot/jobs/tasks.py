"""Work that runs in the background, one piece at a time for each key."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from bot.db import StoreError

log = logging.getLogger(__name__)

T = TypeVar("T")


class Gone(Exception):
    """What the work was about has been erased."""


class Tasks(Generic[T]):
    """A failure is logged and gives None. What was to be done is still due in the database."""

    def __init__(self, subject: str) -> None:
        self._subject = subject
        self._running: dict[int, asyncio.Task[T | None]] = {}
        self._last_failures: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self._running)

    async def again(self, key: int, work: Callable[[int], Awaitable[T]]) -> None:
        """Do the work from now, after any of it that is already under way."""
        if earlier := self._running.get(key):
            await asyncio.wait([earlier])
        await self.start(key, work)

    def start(self, key: int, work: Callable[[int], Awaitable[T]]) -> asyncio.Task[T | None]:
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key, work))
        return self._running[key]

    async def _run(self, key: int, work: Callable[[int], Awaitable[T]]) -> T | None:
        try:
            result = await work(key)
            self._last_failures.pop(key, None)
            return result
        except Gone:
            log.info("%s %d is moot: it has been erased", self._subject, key)
        except StoreError as error:
            log.warning("%s %d waits for the database: %s", self._subject, key, error)
        except Exception as error:
            # The sweep tries again after each lease, which would fill the log with one traceback.
            is_news = self._last_failures.get(key) != repr(error)
            self._last_failures[key] = repr(error)
            level = logging.ERROR if is_news else logging.DEBUG
            log.log(level, "%s %d failed", self._subject, key, exc_info=error)
        finally:
            del self._running[key]
        return None

    async def finish(self) -> None:
        while self._running:
            await asyncio.wait(self._running.values())

    async def cancel(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._running.clear()
