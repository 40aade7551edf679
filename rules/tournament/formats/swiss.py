"""A set number of rounds, in each of which like scores meet."""

from collections import Counter
from functools import cached_property
from itertools import combinations
from random import Random

from rules.phrases import phrase
from rules.tournament.format import ROUNDS, Format, Meeting
from rules.tournament.matching import cheapest_pairs, claim_to_start
from rules.tournament.scoring import Pairing, Result, Standing
from rules.tournament.tie_breaks import with_tie_breaks

# Each cost outweighs all the lesser ones of a round together.
_SIDE_WISH, _BYE_UNPLAYED, _SCORE_GAP, _BYE_SCORE = 10**7, 10**11, 10**13, 10**19
_SIDE_NEED, _SIDE_LIMIT, _BYE = 10**21, 10**24, 10**27
_PRESSING, _TWO_AHEAD = 4, 8
_TRIES = 50
WAIT_FOR_THE_AWAY = 180


class Swiss(Format):
    name = "swiss"
    # Translators: a kind of tournament: the Swiss system.
    title = phrase("Swiss")
    summary = phrase("Like scores meet, and nobody twice. A win or a bye is 3 points, a draw 1.")
    tie_breaks = phrase("Ties go by Buchholz (in brackets), then Sonneborn-Berger.")
    tie_break_initials = "Buch"
    measure = ROUNDS
    is_drop_in = searches = True

    @cached_property
    def _met(self) -> set[tuple[int, ...]]:
        return {tuple(sorted(game.players)) for game in self.meetings}

    @cached_property
    def rows(self) -> list[Standing]:
        return with_tie_breaks(self, super().rows)

    def _may_have_bye(self, entrant: int) -> bool:
        """Not after a win without play, whether by a bye or by forfeit (FIDE's C.04.3, C2)."""
        return not any(
            not game.was_played and game.result is Result.won_by(game.players.index(entrant))
            for game in self.history[entrant]
        )

    @cached_property
    def _claims(self) -> list[int]:
        return [claim_to_start(entrant, games) for entrant, games in enumerate(self.history)]

    @property
    def can_pair(self) -> bool:
        is_due = not self.busy and self.round < self.length
        return is_due and any(pair not in self._met for pair in combinations(self.free, 2))

    @property
    def next_look(self) -> float | None:
        """With nobody to pair, it waits a little for those who are away."""
        if self.busy or self.can_pair or self.round >= self.length:
            return None
        until = max((game.ended for game in self.meetings), default=0) + WAIT_FOR_THE_AWAY
        staying = (entrant for entrant in range(self.entrants) if entrant not in self.left)
        could_go_on = any(pair not in self._met for pair in combinations(staying, 2))
        return until if could_go_on and self.elapsed < until else None

    @property
    def is_finished(self) -> bool:
        return super().is_finished and self.next_look is None

    @property
    def admits_latecomers(self) -> bool:
        return self.round <= self.length // 2

    def has_games_left(self, entrant: int) -> bool:
        return self.round < self.length

    def pair(self) -> list[Meeting]:
        if not self.can_pair:
            return []
        pairs = [pair for pair in self._choose(self._costs()) if self.entrants not in pair]
        pairs.sort(key=lambda pair: -max(self.rows[entrant].points for entrant in pair))
        number, paired = self.round + 1, {entrant for pair in pairs for entrant in pair}
        games = [Meeting(*self._seated(pair, table), number) for table, pair in enumerate(pairs)]
        spare = (e for e in self.free if e not in paired and self._may_have_bye(e))
        return games + [Meeting(entrant, None, number, Result.FIRST_WINS) for entrant in spare]

    def _costs(self) -> dict[Pairing, int]:
        """A bye is a pairing with the number after the last entrant's."""
        points, claims = [row.points for row in self.rows], self._claims
        ranked = sorted(self.free, key=lambda entrant: -points[entrant])
        rank = {entrant: place for place, entrant in enumerate(ranked)}
        level = Counter(points[entrant] for entrant in ranked)
        costs = {}
        for a, b in combinations(self.free, 2):
            if (a, b) in self._met:
                continue
            # Among equals the top half meets the bottom half, so that favourites meet late.
            ideal = level[points[a]] // 2 if points[a] == points[b] else 0
            cost = (abs(rank[a] - rank[b]) - ideal) ** 2 + (points[a] - points[b]) ** 2 * _SCORE_GAP
            if claims[a] * claims[b] > 0:
                denied = min(abs(claims[a]), abs(claims[b]))
                cost += _SIDE_WISH * denied + _SIDE_NEED * (denied >= _PRESSING)
                cost += _SIDE_LIMIT * (denied >= _TWO_AHEAD)
            costs[a, b] = cost
        for entrant in ranked if len(ranked) % 2 else ():
            if self._may_have_bye(entrant):
                # The lowest score (C5), and then the fewest unplayed rounds (C9).
                unplayed = self.round - sum(game.was_played for game in self.history[entrant])
                cost = _BYE + _BYE_SCORE * points[entrant] + _BYE_UNPLAYED * unplayed
                costs[entrant, self.entrants] = cost + len(ranked) - rank[entrant]
        return costs

    def _choose(self, costs: dict[Pairing, int]) -> list[Pairing]:
        """In a small field the best round can leave no way to pair a later one."""
        best = pairs = cheapest_pairs(costs)
        if len(self.free) > 2 * self.length:
            return best
        rng = Random(self.round)
        for attempt in range(_TRIES):
            if self._leaves_room(costs, pairs):
                return pairs
            blur = _SCORE_GAP * 2**attempt
            pairs = cheapest_pairs({pair: c + rng.randrange(blur) for pair, c in costs.items()})
        return best

    def _leaves_room(self, costs: dict[Pairing, int], pairs: list[Pairing]) -> bool:
        unmet, tables = dict.fromkeys(costs, 0), (len(self.free) + 1) // 2
        for _ in range(self.length - self.round):
            if unmet and len(pairs) < tables:
                return False
            unmet = {pair: 0 for pair in unmet if pair not in pairs}
            pairs = cheapest_pairs(unmet)
        return True

    def _seated(self, pair: Pairing, table: int) -> Pairing:
        a, b = pair
        lead = self._claims[a] - self._claims[b] or (-1) ** (table + self.round)
        return (a, b) if lead > 0 else (b, a)

    def merit(self, row: Standing) -> tuple[float, ...]:
        return row.points, row.buchholz, row.sonneborn_berger

    def tie_break(self, row: Standing) -> float:
        return row.buchholz

    def longest(self, game: float) -> float:
        return self.length * game + (self.length - 1) * WAIT_FOR_THE_AWAY


FORMAT = Swiss
