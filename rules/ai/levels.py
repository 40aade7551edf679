"""The four strengths of play."""

from enum import StrEnum

from rules.options import one_of


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @classmethod
    def named(cls, name: str) -> "Level":
        return cls(one_of(name, "the level", tuple(cls)))

    @property
    def player_name(self) -> str:
        return f"{self} AI"
