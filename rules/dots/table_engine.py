"""Plays a game of Dots for three or more to its end, to see how a line turns out for the mover.

The others are taken to play plainly, for themselves: they take what is offered, draw any safe
line, and then open the cheapest chain. So the chains go round the table, and the mover's art is
to shift that order, by a small gift or by leaving the last boxes of a chain.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.budget import Budget
from rules.dots.chains import NO_LINE, Chains

_OWN_CHOICES: Final = 4
"""The most choices that the mover weighs along one line of play."""
_PRIDE: Final = 0.02
"""The weight of the boxes themselves, so that a seat whose place is settled still takes them."""


class TableSearch:
    def __init__(
        self, chains: Chains, scores: list[int], mover: i64, budget: Budget, ambition: float
    ) -> None:
        """`ambition` is the weight of first place alone, beside the share of rivals beaten."""
        self._chains = chains
        self._start = scores
        self._scores = list(scores)
        self._seats: i64 = len(scores)
        self._mover = mover
        self._budget = budget
        self._ambition = ambition
        self._cost: i64 = 2 + chains.lines // 8
        self._width: i64 = 1

    def sample(self, line: i64, seed: i64, width: i64) -> float:
        """One game after this line. The mover picks among so many of the cheapest chains."""
        drawn = self._chains.drawn()
        self._width = width
        worth = self._opening(self._until_chains(line, seed), _OWN_CHOICES)
        self._chains.rewind(drawn)
        return worth

    def plain_shares(self, line: i64, seed: i64) -> list[float]:
        """Each seat's share of rivals beaten, in one game that the mover too plays plainly."""
        chains = self._chains
        drawn = chains.drawn()
        seat = self._until_chains(line, seed)
        while chains.drawn() < chains.lines:
            self._budget.spend(self._cost)
            seat = self._after(seat)
            self._scores[seat] += chains.give_away(chains.openings()[0])
        chains.rewind(drawn)
        return [self._share(each) for each in range(self._seats)]

    def _after(self, seat: i64) -> i64:
        return (seat + 1) % self._seats

    def _until_chains(self, line: i64, seed: i64) -> i64:
        """Draws the line, then safe lines at random. Gives the seat that must open a chain."""
        chains = self._chains
        self._scores = list(self._start)
        closed = chains.draw(line)
        seat = self._mover if closed != 0 else self._after(self._mover)
        self._scores[seat] += closed
        take, _ = chains.offer()
        while take != NO_LINE:
            self._scores[seat] += chains.take_offer(take)
            take, _ = chains.offer()
        safe = chains.safe_lines()
        self._budget.spend(self._cost + len(safe))
        while safe:
            seed = (seed * 1_103_515_245 + 12_345) & 0x7FFFFFFF
            left: i64 = len(safe)
            line = safe.pop((seed >> 8) % left)
            if chains.is_safe(line):
                chains.draw(line)
                seat = self._after(seat)
        return seat

    def _opening(self, seat: i64, choices: i64) -> float:
        """The end's worth to the mover, when this seat must open a chain."""
        chains = self._chains
        drawn = chains.drawn()
        if drawn == chains.lines:
            return self._worth()
        if self._budget.spend(self._cost):
            return 0.0
        openings = chains.openings()
        width: i64 = self._width if seat == self._mover and choices > 0 else 1
        taker, best = self._after(seat), 0.0
        for line in openings[:width]:
            taken = chains.give_away(line)
            best = max(best, self._taking(taker, taken, choices - 1 if width > 1 else choices))
            chains.rewind(drawn)
        return best

    def _taking(self, seat: i64, taken: i64, choices: i64) -> float:
        scores, spared = self._scores, 2 * self._chains.last_cut_took
        may_spare = seat == self._mover and taken > 2 and choices > 0
        scores[seat] += taken
        worth = self._opening(seat, choices - 1 if may_spare else choices)
        if may_spare:
            heir = self._after(seat)
            scores[seat] -= spared
            scores[heir] += spared
            worth = max(worth, self._opening(heir, choices - 1))
            scores[seat] += spared
            scores[heir] -= spared
        scores[seat] -= taken
        return worth

    def _share(self, seat: i64) -> float:
        own, halves = self._scores[seat], -1
        for score in self._scores:
            halves += 2 if score < own else 1 if score == own else 0
        return halves / (2 * len(self._scores) - 2)

    def _worth(self) -> float:
        share = self._share(self._mover)
        place = share + self._ambition * ((1.0 if share == 1.0 else 0.0) - share)
        return place + _PRIDE * (self._scores[self._mover] / sum(self._scores) - place)
