"""For a set time, whoever is free plays. A game that is not over by the end does not count."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, product

from rules.phrases import phrase
from rules.tournament.format import MINUTES, Format, Meeting
from rules.tournament.matching import cheapest_pairs, claim_to_start
from rules.tournament.scoring import Pairing

WAIT_FOR_ANOTHER = 15
"""Seconds for which two who have just met wait for someone else, if anyone else is playing."""
BETWEEN_STARTS = 5
"""So that resigning again and again cannot flood a channel with boards."""
_MET_BEFORE, _JUST_MET = 50, 10**6


class Arena(Format):
    name = "arena"
    title = phrase("Arena")
    summary = phrase("Play as many games as you can. A win is 3 points, and a draw 1.")
    tie_breaks = phrase("Ties go by Sonneborn-Berger (in brackets).")
    measure = MINUTES
    is_drop_in = searches = True

    @property
    def is_finished(self) -> bool:
        return self.elapsed >= 60 * self.length

    @property
    def admits_latecomers(self) -> bool:
        return not self.is_finished

    def _have_just_met(self, a: int, b: int) -> bool:
        return bool(self.history[a]) and self.history[a][-1:] == self.history[b][-1:]

    def _openings(self) -> Iterator[tuple[Pairing, float]]:
        """Each two who could meet, and from when. Two AIs would outscore anyone by speed alone."""
        last = {entrant: games[-1] for entrant, games in enumerate(self.history) if games}
        people = [entrant for entrant in self.free if entrant not in self.ais]
        for pair in chain(combinations(people, 2), product(people, self.ais & set(self.free))):
            a, b = sorted(pair)
            at = max((last[e].began + BETWEEN_STARTS for e in pair if e in last), default=0)
            if self.busy and self._have_just_met(a, b):
                at = max(at, last[a].ended + WAIT_FOR_ANOTHER)
            yield (a, b), at

    @property
    def can_pair(self) -> bool:
        return not self.is_finished and any(at <= self.elapsed for _, at in self._openings())

    @property
    def next_look(self) -> float:
        if self.can_pair:
            return self.elapsed
        return min([60.0 * self.length, *(at for _, at in self._openings())])

    def pair(self) -> list[Meeting]:
        if not self.can_pair:
            return []
        met = Counter(frozenset(game.players) for game in self.meetings)
        since = [games[-1].ended if games else 0 for games in self.history]
        costs = {}
        for (a, b), at in self._openings():
            if at <= self.elapsed:
                cost = (self.rows[a].points - self.rows[b].points) ** 2
                cost += _MET_BEFORE * met[frozenset((a, b))] + _JUST_MET * self._have_just_met(a, b)
                # This is the same however they are paired, so it only says who is left over:
                # an AI, or else whoever has waited least.
                for entrant in (a, b):
                    cost += _JUST_MET * int(10**5 if entrant in self.ais else since[entrant])
                costs[a, b] = cost
        return [Meeting(*self._seated(*pair), began=self.elapsed) for pair in cheapest_pairs(costs)]

    def _seated(self, a: int, b: int) -> Pairing:
        owed = claim_to_start(a, self.history[a]) > claim_to_start(b, self.history[b])
        return (a, b) if owed else (b, a)

    def longest(self, game: float) -> float:
        return 60 * self.length


FORMAT = Arena
