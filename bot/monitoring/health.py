"""Whether the bot can hear Discord and store a move."""

import asyncio
import time

from bot.app import GameNight
from bot.db import StoreError
from bot.db.meta import Meta

_PATIENCE = 5
_FRESH_FOR = 1


class Health:
    def __init__(self, bot: GameNight) -> None:
        self._bot = bot
        self._probe: asyncio.Task[bool] | None = None
        self._probed_at = 0.0

    @property
    def gateway_is_up(self) -> bool:
        return len(self._bot.live_shards()) == len(self._bot.services.shards.ids)

    async def database_is_up(self) -> bool:
        """Callers share one probe, so that no rate of asking can load the database."""
        now = time.monotonic()
        if self._probe is None or (self._probe.done() and now > self._probed_at + _FRESH_FOR):
            self._probe, self._probed_at = asyncio.create_task(self._can_write()), now
        done, _ = await asyncio.wait([self._probe], timeout=_PATIENCE)
        return any(probe.result() for probe in done)

    async def _can_write(self) -> bool:
        """A real write, since a full disk or a locked database still answers a read."""
        services = self._bot.services
        try:
            async with services.store.writing() as tx:
                await Meta(tx).put("health checked at", str(services.now()))
        except StoreError:
            return False
        return True
