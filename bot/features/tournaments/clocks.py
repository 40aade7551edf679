"""The clocks that a tournament's games can have."""

from typing import NamedTuple

from bot.match.clock.timing import CLOCKS, GAME_CLOCKS, SLOW_CLOCK
from bot.match.parts import Clock

FIRST_MOVE = 90
LONG_GAME = 60
"""The turns each for which a tournament waits, if both players use all of their time."""


class TimeControl(NamedTuple):
    seconds: int
    increment: int | None = None
    """With one, `seconds` is for the whole game. Without, it is for each move."""
    first_move: int | None = None

    @classmethod
    def of(cls, seconds: int, increment: int | None = None) -> "TimeControl":
        """With a slow clock nobody is expected to be watching, so nobody is a no-show quickly."""
        return cls(seconds, increment, FIRST_MOVE if FIRST_MOVE < seconds < SLOW_CLOCK else None)

    @property
    def long_game(self) -> int:
        if self.increment is None:
            return 2 * LONG_GAME * self.seconds
        return 2 * (self.seconds + LONG_GAME * self.increment)

    def new_clock(self) -> Clock:
        clock = Clock(self.seconds, first_move=self.first_move)
        if self.increment is not None:
            clock.increment, clock.banks = self.increment, (self.seconds, self.seconds)
        return clock


TIME_CONTROLS = {name: TimeControl.of(seconds) for name, seconds in CLOCKS.items()} | {
    name: TimeControl.of(*times) for name, times in GAME_CLOCKS.items()
}
FOR_AN_EVENING = TIME_CONTROLS["5+5"]
FOR_A_ROUND_ROBIN = TIME_CONTROLS["15 minutes"]
