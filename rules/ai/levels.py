"""The eight rungs of the ladder, four of which have names."""

from collections.abc import Callable
from enum import StrEnum
from random import Random
from typing import TypeVar

from rules.options import one_of
from rules.phrases import InputError, phrase

RUNGS = range(1, 9)

_Chooser = TypeVar("_Chooser", bound=Callable[..., object])
# Not an attribute of the function, which a wrapper that knows only the levels would inherit.
_TAKE_RUNGS: list[object] = []

_THE_LEVEL = phrase("the level")
_PLAYER_NAMES = {
    "easy": phrase("easy AI"),
    "medium": phrase("medium AI"),
    "hard": phrase("hard AI"),
    "expert": phrase("expert AI"),
}
_RUNG_OF = {"easy": 1, "medium": 3, "hard": 6, "expert": 8}


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @classmethod
    def named(cls, name: str) -> "Level":
        if str(name).strip().lower() == "moderate":
            return cls.MEDIUM
        return cls(one_of(name, _THE_LEVEL, tuple(cls)))

    @property
    def player_name(self) -> str:
        return _PLAYER_NAMES[self]

    @property
    def rung(self) -> int:
        return _RUNG_OF[self]


Strength = Level | int
"""A named level, or a rung."""


def rung_of(level: str | int) -> int:
    if isinstance(level, str):
        return Level.named(level).rung
    if type(level) is not int or level not in RUNGS:
        raise InputError(
            phrase("a rung is a whole number from {low} to {high}", low=RUNGS[0], high=RUNGS[-1])
        )
    return level


def strength_at(rung: int) -> Strength:
    """The rung's name, if it has one."""
    return next((level for level in Level if level.rung == rung), rung)


def level_for(rung: int, rng: Random) -> Level:
    """For an AI that has only the named levels: a rung between two of them takes turns with both.

    The nearer one gets more of the moves.
    """
    below = [level for level in Level if level.rung <= rung][-1]
    if below.rung == rung:
        return below
    above = next(level for level in Level if level.rung > rung)
    return above if rng.randrange(below.rung, above.rung) < rung else below


def takes_rungs(choose: _Chooser) -> _Chooser:
    """Marks a game's `choose` as one to be given any `Strength`, and not only a `Level`."""
    _TAKE_RUNGS.append(choose)
    return choose


def knows_rungs(choose: object) -> bool:
    return getattr(choose, "__func__", choose) in _TAKE_RUNGS
