"""Worker processes for search, which would otherwise hold up the event loop."""

import asyncio
import itertools
import logging
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar, TypeVarTuple

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")
_MOST_WORKERS = 4
_FOR_TURNS, _FOR_THE_REST = 10, 19
"""Niceness. Clicks go before the AI's turns, and those before all other work. A process cannot
raise its priority again, so each kind has workers of its own."""


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A bot that is killed cannot stop its workers, so they watch it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def worker_count() -> int:
    """One for each CPU that the process may run on. A container's CPU quota does not show."""
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cpus or 1, _MOST_WORKERS)


class Urgency(IntEnum):
    TURN = 0
    """The AI's move against a person."""
    HELP = 1
    """Short work that someone waits for."""
    LEISURE = 2
    FIRST_LOOK = 3
    DEEPER_LOOK = 4
    """These two are the analysis board's. Each has one worker to itself, and takes no other's."""


_APART = (Urgency.FIRST_LOOK, Urgency.DEEPER_LOOK)


@dataclass(eq=False)
class _Job:
    urgency: Urgency
    owner: int
    may_start: asyncio.Future[None]


class Pool:
    """AI turns go first, and have a worker kept free for them if there are two.

    Among equals, whoever was served longest ago goes next, however much another has asked for.
    """

    def __init__(self, size: int | None = None) -> None:
        self._size = size
        self._executors: dict[Urgency, ProcessPoolExecutor] = {}
        self._waiting: list[_Job] = []
        self._running: list[_Job] = []
        self._working: set[asyncio.Task[object]] = set()
        self._served: dict[int, int] = {}
        self._turns = itertools.count()

    async def run(
        self, urgency: Urgency, owner: int, work: Callable[[*Args], T], *args: *Args
    ) -> T:
        """`owner` is the member, or failing that the server, whose share this comes out of.

        If it is cancelled, a job that waits is dropped, and one that has begun keeps its place.
        """
        job = _Job(urgency, owner, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        try:
            self._hand_out()
            await job.may_start
        except asyncio.CancelledError:
            self._end(job)
            raise
        kind = Urgency.HELP if urgency is Urgency.LEISURE else urgency
        working = asyncio.create_task(self._retrying(kind, work, *args))
        self._working.add(working)
        working.add_done_callback(self._working.discard)
        working.add_done_callback(lambda _done: self._end(job))
        return await asyncio.shield(working)

    def _end(self, job: _Job) -> None:
        (self._running if job in self._running else self._waiting).remove(job)
        self._hand_out()

    def _has_room_for(self) -> set[Urgency]:
        size = self._size = self._size or worker_count()
        running = Counter(job.urgency for job in self._running)
        others = running[Urgency.HELP] + running[Urgency.LEISURE]
        has_spare_cpu = running[Urgency.TURN] + others < size
        room = {urgency for urgency in _APART if not running[urgency]}
        if not has_spare_cpu:
            return room - {Urgency.DEEPER_LOOK}
        if others < max(size - 1, 1):
            room |= {Urgency.HELP, Urgency.LEISURE}
        return room | {Urgency.TURN}

    def _hand_out(self) -> None:
        while room := self._has_room_for():
            ready = (j for j in self._waiting if j.urgency in room and not j.may_start.done())
            job = min(ready, key=lambda j: (j.urgency, self._served.get(j.owner, -1)), default=None)
            if job is None:
                break
            self._waiting.remove(job)
            self._running.append(job)
            self._served[job.owner] = next(self._turns)
            job.may_start.set_result(None)
        owners = {job.owner for job in (*self._waiting, *self._running)}
        self._served = {owner: turn for owner, turn in self._served.items() if owner in owners}

    async def _retrying(self, kind: Urgency, work: Callable[[*Args], T], *args: *Args) -> T:
        try:
            return await self._submit(kind, work, *args)
        except BrokenProcessPool:
            log.warning("A search worker died; starting new ones")
            return await self._submit(kind, work, *args)

    async def _submit(self, kind: Urgency, work: Callable[[*Args], T], *args: *Args) -> T:
        if (executor := self._executors.get(kind)) is None:
            context = multiprocessing.get_context("spawn")
            size = 1 if kind in _APART else self._size
            niceness = _FOR_TURNS if kind is Urgency.TURN else _FOR_THE_REST
            executor = ProcessPoolExecutor(size, context, _start_worker, (niceness,))
            self._executors[kind] = executor
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, work, *args)
        except BrokenProcessPool:
            if self._executors.get(kind) is executor:
                del self._executors[kind]
            raise

    async def abandon(self) -> None:
        """Stops waiting for the jobs that have begun."""
        for working in self._working:
            working.cancel()
        await asyncio.gather(*self._working, return_exceptions=True)

    async def close(self) -> None:
        await self.abandon()
        while self._executors:
            _kind, executor = self._executors.popitem()
            await asyncio.to_thread(executor.shutdown, cancel_futures=True)
