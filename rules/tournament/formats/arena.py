"""For a set time, whoever is free plays. A game that is not over by the end does not count."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, combinations, product

from rules.phrases import phrase
from rules.tournament.format import MINUTES, Format, Meeting
from rules.tournament.matching import cheapest_pairs, claim_to_start
from rules.tournament.scoring import Pairing

SHORTEST_WAIT, LONGEST_WAIT = 15, 240
"""Seconds for which two who have just met wait for someone else, if anyone else is playing."""
BETWEEN_STARTS, IF_RESIGNED = 5, 60
"""Seconds from the start of a player's game to their next, since each board pings an opponent."""
RECENT_GAMES = 8
_MET_LATELY, _JUST_MET = 25, 10**6


class Arena(Format):
    name = "arena"
    title = phrase("Arena")
    summary = phrase(
        "Play as many games as you can. A win is 3 points, and a draw 1. "
        "Between games you may wait a little for a new opponent."
    )
    tie_breaks = phrase("Ties go by Sonneborn-Berger (in brackets).")
    measure = MINUTES
    is_drop_in = searches = keeps_totals = True

    @property
    def is_finished(self) -> bool:
        return self.elapsed >= 60 * self.length

    @property
    def admits_latecomers(self) -> bool:
        return not self.is_finished

    @cached_property
    def _recent(self) -> list[list[Meeting]]:
        """Pairing needs no more of the past than this, and the scores."""
        return [games[-RECENT_GAMES:] for games in self.history]

    @cached_property
    def _others_are_coming(self) -> bool:
        return bool(self.busy.difference(self.left, self.away))

    def _repeated(self, a: int, b: int) -> Meeting | None:
        """Their game with each other, if it was the last of either."""
        lasts = self._recent[a][-1:] + self._recent[b][-1:]
        return next((game for game in lasts if a in game.players and b in game.players), None)

    def _rematch_at(self, a: int, b: int) -> float:
        """They wait for new opponents for twice their game's length, so quick games stay quick."""
        if not (self._others_are_coming and (game := self._repeated(a, b))):
            return 0
        return game.ended + min(max(2 * (game.ended - game.began), SHORTEST_WAIT), LONGEST_WAIT)

    def _ready_at(self, entrant: int) -> float:
        if not (games := self._recent[entrant]):
            return 0
        last = games[-1]
        return last.began + (IF_RESIGNED if last.resigned_by == entrant else BETWEEN_STARTS)

    def _openings(self) -> Iterator[tuple[Pairing, float]]:
        """Each two who could meet, and from when. Two AIs would outscore anyone by speed alone."""
        ready = [self._ready_at(entrant) for entrant in range(len(self._recent))]
        people = [entrant for entrant in self.free if entrant not in self.ais]
        for pair in chain(combinations(people, 2), product(people, self.ais & set(self.free))):
            a, b = sorted(pair)
            if (a, b) not in self.apart:
                yield (a, b), max(ready[a], ready[b], self._rematch_at(a, b))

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
        costs = {pair: self._cost(*pair) for pair, at in self._openings() if at <= self.elapsed}
        # Spare AIs pair off on paper. Otherwise the most pairs would keep people from each other.
        costs |= dict.fromkeys(combinations(sorted(self.ais & set(self.free)), 2), 0)
        # This is the same however they are paired, so it only says who is left over:
        # an AI, or else whoever has waited least.
        since = [games[-1].ended if games else 0 for games in self._recent]
        rest = [_JUST_MET * int(10**5 if e in self.ais else at) for e, at in enumerate(since)]
        pairs = cheapest_pairs({(a, b): cost + rest[a] + rest[b] for (a, b), cost in costs.items()})
        games = (pair for pair in pairs if not self.ais >= set(pair))
        return [Meeting(*self._seated(*pair), began=self.elapsed) for pair in games]

    def _cost(self, a: int, b: int) -> int:
        met = sum(b in (game.first, game.second) for game in self._recent[a])
        met += sum(a in (game.first, game.second) for game in self._recent[b])
        gap = self.rows[a].points - self.rows[b].points
        return gap**2 + _MET_LATELY * met + _JUST_MET * bool(met and self._repeated(a, b))

    def _seated(self, a: int, b: int) -> Pairing:
        owed = claim_to_start(a, self._recent[a]) > claim_to_start(b, self._recent[b])
        return (a, b) if owed else (b, a)

    def longest(self, game: float) -> float:
        return 60 * self.length


FORMAT = Arena
