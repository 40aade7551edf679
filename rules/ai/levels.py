"""The four strengths of play."""

from enum import StrEnum

from rules.options import one_of
from rules.phrases import phrase

_THE_LEVEL = phrase("the level")
_PLAYER_NAMES = {
    "easy": phrase("easy AI"),
    "medium": phrase("medium AI"),
    "hard": phrase("hard AI"),
    "expert": phrase("expert AI"),
}


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @classmethod
    def named(cls, name: str) -> "Level":
        return cls(one_of(name, _THE_LEVEL, tuple(cls)))

    @property
    def player_name(self) -> str:
        return _PLAYER_NAMES[self]
