"""How often one member may ask for what is costly to serve."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from bot.core.timing import MINUTE
from bot.jobs.scheduler import Now
from bot.ui.refusal import Refusal, wording
from bot.ui.words import ngettext, relative


class TooOften(Refusal):
    a_minute: int
    again_at: float


@dataclass(frozen=True, eq=False)
class Limit:
    """How often one member may do something that is costly to serve."""

    a_minute: int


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
            raise TooOften(limit.a_minute, times[0] + MINUTE)
        times.append(now)


def _counts(moment: float, now: float) -> bool:
    return 0 <= now - moment < MINUTE


@wording.register
def _too_often(refusal: TooOften) -> str:
    return ngettext(
        "To keep things quick for everyone, you can do that {count} time a minute. "
        "Please try again {when}.",
        "To keep things quick for everyone, you can do that {count} times a minute. "
        "Please try again {when}.",
        refusal.a_minute,
        when=relative(math.ceil(refusal.again_at)),
    )
