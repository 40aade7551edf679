"""What one member may ask of the bot, and where."""

from collections import defaultdict, deque
from dataclasses import dataclass

from bot.db import Transaction
from bot.jobs.scheduler import Now
from bot.match import errors
from bot.match.parts import Status
from bot.match.repository import MatchRepository
from bot.match.timing import MINUTE
from bot.ui.caller import Caller

MOST_OPEN = 25
MOST_WATCHED_BY_ONE = 3
MOST_WATCHED = 2
"""In one channel. At the shortest delay, two use up the edit a second that Discord allows there."""


@dataclass(frozen=True, eq=False)
class Limit:
    """How often one member may do something that is costly to serve."""

    a_minute: int


STARTS, SHUFFLES, PICTURES, REPOSTS = Limit(30), Limit(30), Limit(30), Limit(15)


class Allowances:
    """Kept in memory: a restart only grants a fresh minute."""

    def __init__(self, now: Now) -> None:
        self._now = now
        self._spent = defaultdict[tuple[int, Limit], deque[float]](deque)
        self._cleared_at = 0.0

    def spend(self, user_id: int, limit: Limit) -> None:
        now = self._now()
        if not _counts(self._cleared_at, now):
            self._cleared_at = now
            for key in [key for key, times in self._spent.items() if not _counts(times[-1], now)]:
                del self._spent[key]
        times = self._spent[user_id, limit]
        while times and not _counts(times[0], now):
            times.popleft()
        if len(times) >= limit.a_minute:
            raise errors.TooOften(limit.a_minute, times[0] + MINUTE)
        times.append(now)


def _counts(moment: float, now: float) -> bool:
    return 0 <= now - moment < MINUTE


def require_server(caller: Caller) -> None:
    if not caller.in_server:
        raise errors.NeedsServer


def require_reach(caller: Caller) -> None:
    """For what the bot must post by itself, with no interaction to answer."""
    if not caller.reachable:
        raise errors.CannotPost(caller.installed, caller.lacks)


async def require_room_for(tx: Transaction, user_id: int) -> None:
    """Challenges that others have made do not count, so they cannot block anyone."""
    await tx.exclude(user_id)
    matches = await MatchRepository(tx).open_for(user_id)
    own = [m for m in matches if m.status is not Status.LOBBY or m.seats.host_id == user_id]
    if len(own) >= MOST_OPEN:
        raise errors.TooManyOpen(MOST_OPEN)


async def require_room_to_watch(tx: Transaction, caller: Caller) -> None:
    await tx.exclude(caller.user_id)
    await tx.exclude(caller.channel_id)
    if await MatchRepository(tx).watched_in(caller.channel_id) >= MOST_WATCHED:
        raise errors.TooManyWatched(MOST_WATCHED, in_this_channel=True)
    if await MatchRepository(tx).watched_by(caller.user_id) >= MOST_WATCHED_BY_ONE:
        raise errors.TooManyWatched(MOST_WATCHED_BY_ONE, in_this_channel=False)
