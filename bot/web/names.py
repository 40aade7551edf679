"""Members' names, for the page. They are only ever in memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.core.timing import HOUR, MINUTE
from bot.match.services import Services
from bot.web.access.model import SIGNED_OUT

LookUp = Callable[[int], Awaitable[str | None]]
"""Asks Discord for a member's name."""
_MOST_KEPT, _MOST_ASKED_AT_ONCE = 20_000, 4
_KEPT_FOR, _ASKED_AGAIN_AFTER = HOUR, MINUTE


class _Known(NamedTuple):
    name: str | None
    guild_id: int | None
    """The server in which they go by it; None for the name that they have everywhere."""
    until: float


class Names:
    """A tap tells a member's name. Discord is asked only for those who have not tapped lately."""

    def __init__(self, services: Services, look_up: LookUp) -> None:
        self._now, self._look_up = services.now, look_up
        self._known = OrderedDict[int, list[_Known]]()
        self._asking = services.scheduler.tasks("Looking up a name")
        self._at_once = asyncio.Semaphore(_MOST_ASKED_AT_ONCE)
        services.store.listen(SIGNED_OUT, lambda user_id: self._known.pop(user_id, None))
        services.scheduler.each_tick(self._drop_the_old)

    def note(self, user_id: int, name: str | None, guild_id: int | None = None) -> None:
        until = self._now() + (_KEPT_FOR if name else _ASKED_AGAIN_AFTER)
        others = (
            known
            for known in self._known.pop(user_id, ())
            if known.guild_id != guild_id and known.until > self._now()
        )
        self._known[user_id] = [*others, _Known(name, guild_id, until)]
        if len(self._known) > _MOST_KEPT:
            self._known.popitem(last=False)

    def tell(self, user_id: int, guild_id: int, hear: Callable[[int, str], object]) -> None:
        """Calls back with the name: at once if it is known, and never if Discord does not say."""

        def pass_on(_task: object = None) -> None:
            if (known := self._find(user_id, guild_id)) and known.name:
                hear(user_id, known.name)

        if self._find(user_id, guild_id):
            pass_on()
        else:
            self._asking.start(user_id, self._ask).add_done_callback(pass_on)

    def _find(self, user_id: int, guild_id: int) -> _Known | None:
        by_server = {known.guild_id: known for known in self._known.get(user_id, ())}
        return by_server.get(guild_id) or by_server.get(None)

    async def _ask(self, user_id: int) -> None:
        async with self._at_once:
            self.note(user_id, await self._look_up(user_id))

    async def _drop_the_old(self) -> None:
        while self._known and next(iter(self._known.values()))[-1].until <= self._now():
            self._known.popitem(last=False)
