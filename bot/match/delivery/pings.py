"""Deletes a ping once its turn is over, since a few of them push the board off a phone's screen."""

import logging
from typing import NamedTuple

from bot.jobs.scheduler import Scheduler
from bot.match.model import Match
from bot.ui.outlets import Channels, Undeliverable

log = logging.getLogger(__name__)

_MOST_KEPT = 10_000


class _Ping(NamedTuple):
    channel_id: int
    message_id: int
    revision: int


class Pings:
    """They are known only in memory, so one that a restart comes between stays in its channel."""

    def __init__(self, channels: Channels, scheduler: Scheduler) -> None:
        self._channels = channels
        self._standing: dict[int, _Ping] = {}
        self._spent: list[_Ping] = []
        scheduler.chore("Deleting pings", lambda: bool(self._spent), self._delete)

    def sent(self, match: Match, message_id: int) -> None:
        """It takes the place of the match's earlier one."""
        earlier = self._standing.pop(match.id, None)
        if earlier and earlier.message_id != message_id:
            self._spent.append(earlier)
        ping = _Ping(match.place.channel_id, message_id, match.progress.revision)
        self._standing[match.id] = ping
        if len(self._standing) > _MOST_KEPT:
            del self._standing[next(iter(self._standing))]

    def follow(self, match: Match) -> None:
        ping = self._standing.get(match.id)
        if ping and ping.revision < match.progress.revision:
            self._spent.append(self._standing.pop(match.id))

    async def _delete(self) -> None:
        while self._spent:
            ping = self._spent.pop()
            try:
                await self._channels.delete(ping.channel_id, ping.message_id)
            except Undeliverable as failure:
                log.info("The ping %d stays: %s", ping.message_id, failure)
