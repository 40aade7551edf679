"""Worker processes for search, which would otherwise hold up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")
_MOST_WORKERS = 4


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # Answering clicks matters more than thinking.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A bot that is killed cannot stop its workers, so they watch it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Pool:
    def __init__(self) -> None:
        self._size = min(os.cpu_count() or 1, _MOST_WORKERS)
        self._executor: ProcessPoolExecutor | None = None
        self._urgent = 0
        self._eased = asyncio.Event()
        self._spare = asyncio.Semaphore(max(self._size - 1, 1))

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """For what a person is waiting on."""
        self._urgent += 1
        try:
            return await self._retrying(work, *args)
        finally:
            self._urgent -= 1
            self._eased.set()

    async def run_when_idle(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Gives way to people's matches, and leaves a worker free for them if there are two."""
        async with self._spare:
            while self._urgent >= self._size:
                self._eased.clear()
                await self._eased.wait()
            return await self._retrying(work, *args)

    async def _retrying(self, work: Callable[[*Args], T], *args: *Args) -> T:
        try:
            return await self._submit(work, *args)
        except BrokenProcessPool:
            log.warning("A search worker died; starting new ones")
            return await self._submit(work, *args)

    async def _submit(self, work: Callable[[*Args], T], *args: *Args) -> T:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._size, context, _start_worker)
        executor = self._executor
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, work, *args)
        except BrokenProcessPool:
            if self._executor is executor:
                self._executor = None
            raise

    async def close(self) -> None:
        if executor := self._executor:
            self._executor = None
            await asyncio.to_thread(executor.shutdown, cancel_futures=True)
