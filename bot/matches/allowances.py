"""How often one member may ask for what is costly to serve."""

import math
from collections import defaultdict, deque
from enum import Enum, auto

from bot.matches.desk import Clock
from bot.matches.refusal import Refusal
from bot.matches.timing import MINUTE


class Costly(Enum):
    HINT = auto()
    REVIEW = auto()
    REPLAY = auto()
    FILE = auto()
    START = auto()
    REPOST = auto()
    LOOKUP = auto()
    ERASURE = auto()


A_MINUTE = {
    Costly.HINT: 30,
    Costly.REVIEW: 6,
    Costly.REPLAY: 6,
    Costly.FILE: 15,
    Costly.START: 30,
    Costly.REPOST: 15,
    Costly.LOOKUP: 15,
    Costly.ERASURE: 2,
}


class Allowances:
    """Kept in memory: a restart only grants a fresh minute."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._spent = defaultdict[tuple[int, Costly], deque[float]](deque)
        self._cleared_at = 0.0

    def spend(self, user_id: int, action: Costly) -> None:
        now = self._clock()
        if abs(now - self._cleared_at) >= MINUTE:
            self._cleared_at = now
            for key in [key for key, times in self._spent.items() if not _counts(times[-1], now)]:
                del self._spent[key]
        times = self._spent[user_id, action]
        while times and not _counts(times[0], now):
            times.popleft()
        if len(times) >= A_MINUTE[action]:
            raise Refusal(
                f"To keep things quick for everyone, you can do that {A_MINUTE[action]} times a "
                f"minute. Please try again <t:{math.ceil(times[0] + MINUTE)}:R>."
            )
        times.append(now)


def _counts(moment: float, now: float) -> bool:
    return 0 <= now - moment < MINUTE
