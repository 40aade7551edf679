"""What a review thinks of one move."""

import math
from dataclasses import dataclass
from enum import Enum
from typing import Self

from rules.game import Outcome
from rules.phrases import phrase

SERIOUS = 0.2
_NEGLIGIBLE = 0.02


class Verdict(Enum):
    """What was wrong with a move. Each value reads as part of a sentence."""

    MISSED_WIN = phrase("a forced win was missed")
    ALLOWED_LOSS = phrase("it allowed a forced loss")
    GAVE_GROUND = phrase("it gave ground")
    LONG_SHOT = phrase("another square was far likelier to hold a ship")


@dataclass(frozen=True)
class Judgement:
    better: str
    verdict: Verdict
    cost: float
    """About how much of the mover's chance to win it threw away, from 0 to 1."""


@dataclass(frozen=True)
class Prospect:
    """The share of the point that a move earns."""

    share: float
    proven: bool

    @classmethod
    def certain(cls, lead: int) -> Self:
        """A game that is sure to end with a lead of this sign."""
        return cls(1 if lead > 0 else 0 if lead < 0 else 0.5, proven=True)

    @classmethod
    def likely(cls, lead: float, clear_lead: float) -> Self:
        """A clear lead wins three games in four."""
        return cls(0.5 + math.atan(lead / clear_lead) / math.pi, proven=False)


@dataclass(frozen=True)
class Candidate:
    """A move, and what it earns for the side that makes it."""

    move: str
    prospect: Prospect
    ends_in: int | None = None
    """Where a win or a loss is proved, the most moves that the winner needs, if that is known."""
    margin: int | None = None
    """The mover's final lead with perfect play, if that is known."""


def shares_of(outcome: Outcome) -> tuple[float, ...]:
    """For each seat, the share of its rivals that it beat. An equal place counts as half."""
    places = outcome.places
    return tuple(
        (sum(other > own for other in places) + (places.count(own) - 1) / 2) / (len(places) - 1)
        for own in places
    )


def compare(played: Prospect, best: Prospect, better: str) -> Judgement | None:
    cost = best.share - played.share
    if cost < SERIOUS:
        return Judgement(better, Verdict.GAVE_GROUND, cost) if cost >= _NEGLIGIBLE else None
    if played.proven and best == Prospect.certain(1):
        return Judgement(better, Verdict.MISSED_WIN, cost)
    if played == Prospect.certain(-1):
        return Judgement(better, Verdict.ALLOWED_LOSS, cost)
    return Judgement(better, Verdict.GAVE_GROUND, cost)
