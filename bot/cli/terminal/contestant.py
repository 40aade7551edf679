"""Who sits at the board: a person, or the AI at some strength."""

from dataclasses import dataclass
from typing import Self

from rules import HumanLike, Level
from rules.ai.levels import RUNGS, Strength, strength_at

STRENGTHS: dict[str, Strength] = {
    **{str(level): level for level in Level},
    "moderate": Level.MEDIUM,
    **{str(rung): strength_at(rung) for rung in RUNGS},
    **{f"rung {rung}": strength_at(rung) for rung in RUNGS},
}
"""Every way to type one."""


@dataclass(frozen=True)
class Contestant:
    name: str
    level: Strength | None = None
    habits: HumanLike | None = None
    """Plays in the level's place."""

    @classmethod
    def unnamed(cls, seat: int) -> Self:
        return cls(f"player {seat + 1}")

    @classmethod
    def ai(cls, level: Strength) -> Self:
        return cls(level.player_name if isinstance(level, Level) else f"rung {level} AI", level)

    @classmethod
    def named(cls, name: str) -> Self:
        """The AI that goes by this name in a saved game, or else a person."""
        ais = (cls.ai(strength_at(rung)) for rung in RUNGS)
        return next((ai for ai in ais if ai.name.lower() == name.lower()), cls(name))
