"""Costly answers, each worked out once however many ask for it."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Answers(Generic[T]):
    def __init__(self, kept: int) -> None:
        self._kept = kept
        self._tasks = OrderedDict[Hashable, asyncio.Task[T]]()

    async def to(self, question: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        task = self._tasks.pop(question, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(work())
        self._tasks[question] = task
        if len(self._tasks) > self._kept:
            self._tasks.popitem(last=False)
        return task.result() if task.done() else await asyncio.shield(task)
