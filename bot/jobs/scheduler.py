"""Picks up, each second, whatever the database says is due. Features register their own jobs."""

import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from bot.db import Store, StoreError
from bot.db.due import DueColumn
from bot.db.shards import Shards
from bot.jobs.tasks import Tasks

log = logging.getLogger(__name__)

Now = Callable[[], float]
Step = Callable[[], Awaitable[None]]
LEASE = 30
"""How long one process may work on a row before another may take it over."""


@dataclass(frozen=True)
class _Queue:
    due: DueColumn
    work: Callable[[int], Awaitable[None]]
    tasks: Tasks[None]
    at_once: int
    may_wait: float


class Scheduler:
    def __init__(self, store: Store, now: Now, shards: Shards) -> None:
        self._store = store
        self._now = now
        self._shards = shards
        self._at_start: list[Step] = []
        self._each_tick: list[Step] = []
        self._chores: list[Callable[[], None]] = []
        self._queues: list[_Queue] = []
        self._tasks: list[Tasks[Any]] = []
        self._waits = False

    def tasks(self, subject: str) -> Tasks[Any]:
        """Background work that ends with the scheduler."""
        self._tasks.append(Tasks(subject))
        return self._tasks[-1]

    def at_start(self, step: Step) -> None:
        self._at_start.append(step)

    def each_tick(self, step: Step) -> None:
        """A quick step that must be done before anything is claimed."""
        self._each_tick.append(step)

    def chore(self, subject: str, is_due: Callable[[], bool], step: Step) -> None:
        """Work in the background, for which the database holds no time."""
        tasks = self.tasks(subject)

        def start_if_due() -> None:
            if is_due():
                tasks.start(0, lambda _key: step())

        self._chores.append(start_if_due)

    def every(self, seconds: float, subject: str, step: Step) -> None:
        """A chore that is done after a start, and then at these intervals."""
        done_at = -math.inf

        async def do() -> None:
            nonlocal done_at
            await step()
            done_at = self._now()

        self.chore(subject, lambda: abs(self._now() - done_at) >= seconds, do)

    def when_due(
        self,
        subject: str,
        due: DueColumn,
        work: Callable[[int], Awaitable[None]],
        at_once: int,
        may_wait: float = 0,
    ) -> Tasks[None]:
        """Each row has its own task, so one cannot hold up another. The rest wait their turn.

        A row counts as overdue only after `may_wait` seconds, for work that comes in crowds.
        """
        self._queues.append(_Queue(due, work, self.tasks(subject), at_once, may_wait))
        return self._queues[-1].tasks

    async def start(self) -> None:
        """What the last run left half done need not wait for its lease."""
        now = self._now()
        async with self._store.writing() as tx:
            for queue in self._queues:
                await queue.due.release(tx, now, now + LEASE, self._shards)
        for step in self._at_start:
            await step()

    async def tick(self) -> None:
        for step in self._each_tick:
            await step()
        claimed = []
        async with self._store.writing() as tx:
            now = self._now()
            for queue in self._queues:
                room = max(queue.at_once - len(queue.tasks), 0)
                claimed.append(await queue.due.claim(tx, now, now + LEASE, room, self._shards))
        for queue, ids in zip(self._queues, claimed, strict=True):
            for row_id in ids:
                queue.tasks.start(row_id, queue.work)
        for start_if_due in self._chores:
            start_if_due()

    async def tick_whatever_happens(self) -> None:
        try:
            await self.tick()
        except StoreError as error:
            if not self._waits:
                log.warning("The sweep waits for the database: %s", error)
            self._waits = True
        except Exception:
            log.exception("The sweep failed")
        else:
            if self._waits:
                log.info("The sweep has the database again")
            self._waits = False

    async def overdue(self) -> int:
        async with self._store.reading() as tx:
            now = self._now()
            return sum(
                [await queue.due.overdue(tx, now - queue.may_wait) for queue in self._queues]
            )

    async def finish(self) -> None:
        """Wait for all that the ticks so far have started."""
        while any(self._tasks):
            for tasks in self._tasks:
                await tasks.finish()

    async def cancel(self) -> None:
        """Whatever is cut short here is still due in the database at the next start."""
        for tasks in self._tasks:
            await tasks.cancel()
