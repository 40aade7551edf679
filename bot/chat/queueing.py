"""Sends a channel's new messages one at a time.

discord.py retries a refused request on top of the next window's allowance, so with many on their
way to one channel, as at the start of a round, each refusal causes another.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

_LONGEST_TURN = 6
"""Longer than a channel's window. A request that hangs holds up the next for no more."""


class ChannelQueues:
    def __init__(self) -> None:
        self._locks = WeakValueDictionary[int, asyncio.Lock]()

    @asynccontextmanager
    async def turn(self, channel_id: int) -> AsyncIterator[None]:
        lock, is_held = self._locks.setdefault(channel_id, asyncio.Lock()), True

        def give_way() -> None:
            nonlocal is_held
            if is_held:
                is_held = False
                lock.release()

        await lock.acquire()
        timer = asyncio.get_running_loop().call_later(_LONGEST_TURN, give_way)
        try:
            yield
        finally:
            timer.cancel()
            give_way()
