"""Running totals, by which an event with very many games need not look at them all again."""

from collections.abc import MutableMapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.tournament.scoring import DRAW, SHARE, WIN, Result

Shares = MutableMapping[int, float]
"""For one entrant: how many times their points count in each opponent's Sonneborn-Berger."""


class Counted(NamedTuple):
    """How a game counts."""

    result: Result
    was_played: bool


@dataclass
class Total:
    wins: int = 0
    draws: int = 0
    losses: int = 0
    sonneborn_berger: float = 0
    played: int = 0
    """Games that were played, and not merely awarded. So are those of the next two."""
    played_people: int = 0
    played_and_won: int = 0

    @property
    def points(self) -> int:
        return WIN * self.wins + DRAW * self.draws

    def count(self, game: Counted, seat: int, against_ai: bool, times: int = 1) -> None:
        """All but the tie-break. With `times` -1, the game is taken out again."""
        if game.result is Result.VOID:
            return
        got, played = game.result.value[seat], times * game.was_played
        self.wins += times * (got == WIN)
        self.draws += times * (got == DRAW)
        self.losses += times * (got == 0)
        self.played += played
        self.played_people += played * (not against_ai)
        self.played_and_won += played * (got == WIN)


def count_tie_breaks(
    totals: list[Total],
    shares: dict[int, Shares],
    pair: tuple[int, ...],
    result: Result,
    times: int,
) -> None:
    """To be called before the game's points are counted. `shares` has both of its players."""
    sides = list(zip(pair, reversed(pair), result.value, strict=True))
    for entrant, other, got in sides:
        shares[other][entrant] = shares[other].get(entrant, 0) + times * SHARE[got]
        totals[entrant].sonneborn_berger += times * SHARE[got] * totals[other].points
    for entrant, _other, got in sides:
        for opponent, share in shares[entrant].items() if got else ():
            totals[opponent].sonneborn_berger += share * times * got
