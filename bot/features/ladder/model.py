"""A member's climb up the eight rungs of one game's AI."""

from dataclasses import dataclass
from typing import Self

from bot.match.model import MatchView
from bot.match.parts import Ending, Place
from rules.ai.levels import RUNGS, rung_of

TOP = RUNGS[-1]


@dataclass(frozen=True)
class Climb:
    game: str
    user_id: int
    beaten: frozenset[int]

    @property
    def highest(self) -> int:
        return max(self.beaten, default=0)

    def next_above(self, rung: int) -> int:
        """The lowest unbeaten rung above this one; or the top, for whoever has beaten them all."""
        return next((r for r in RUNGS if r > rung and r not in self.beaten), TOP)


@dataclass(frozen=True)
class Attempt:
    """A game between a person and the AI."""

    user_id: int
    rung: int
    has_usual_start: bool
    has_had_help: bool
    is_won: bool

    @classmethod
    def at(cls, match: MatchView) -> Self | None:
        people, result = match.seats.people, match.result
        if len(people) != 1 or match.seats.is_table or not match.is_playable:
            return None
        [(seat, user_id)] = people.items()
        if (level := match.seats.players[match.seats.after(seat)].level) is None:
            return None
        # An AI cannot decline odd options, and some leave the result to luck.
        is_usual = not match.terms.custom and not match.rules.is_lottery(match.options)
        is_won = result is not None and (result.ending, result.winner) == (Ending.RULES, seat)
        return cls(user_id, rung_of(level), is_usual, match.terms.assisted, is_won)

    @property
    def counts(self) -> bool:
        return self.has_usual_start and not self.has_had_help

    @property
    def climbs(self) -> bool:
        return self.counts and self.is_won


def ladder_of(place: Place) -> int:
    """Each server has its own, and all other places share one."""
    return place.guild_id if place.in_server else 0
