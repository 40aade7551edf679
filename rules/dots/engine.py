"""The search for Dots. A value is the mover's lead in the boxes that are still open.

It draws safe lines one by one, but gives a chain away and takes it in one step. Its depth counts
the chains that it chooses among; after those, each side gives away the cheapest.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.budget import Budget
from rules.ai.search import Found
from rules.dots.chains import NO_LINE, Chains

_INFINITY: Final = 1000
_TO_THE_END: Final = 1023
_MOST_ENTRIES: Final = 100_000
_DEEPEST: Final = 60
_LOWER: Final = 1
_UPPER: Final = 2


def _after_giving(taken: i64, spared: i64, rest: i64) -> i64:
    """The taker has all and moves on, or spares some so that the giver has to."""
    return -(taken + rest if spared == 0 else taken - spared + abs(spared + rest))


class DotsSearch:
    def __init__(self, chains: Chains, budget: Budget, horizon: int, max_depth: int) -> None:
        """It does not look ahead while there are more safe lines than `horizon`."""
        self._chains = chains
        self._budget = budget
        self._horizon = horizon
        self._max_depth = min(max_depth, _DEEPEST)
        self._cost: i64 = 2 + chains.lines // 8
        self._table: dict[int, int] = {}
        self._guesses: i64 = 0

    def best(self) -> Found:
        """The best line and its value. Out of sight or budget, it has a depth of 0."""
        chains = self._chains
        drawn = chains.drawn()
        take, decline = chains.offer()
        if take == NO_LINE:
            return self._best_quiet()
        if decline == NO_LINE:
            return Found(take, 0, 0, False)
        boxes = chains.take_offer(take)
        rest = self._best_quiet()
        chains.rewind(drawn)
        value = boxes + rest.score
        return Found(take if value >= 0 else decline, abs(value), rest.depth, rest.exact)

    def value_of(self, line: int) -> Found:
        """What any one line is worth to the side that draws it."""
        chains = self._chains
        drawn = chains.drawn()
        closed = chains.draw(line)
        taken = self._take_the_sure()
        rest = self.best()
        chains.rewind(drawn)
        value = taken + rest.score
        return Found(line, closed + value if closed != 0 else -value, rest.depth, rest.exact)

    def best_among(self, lines: list[int], depth: int) -> Found:
        """The best of some lines of any kind. At depth 1 only the boxes on offer count."""
        guesses = self._guesses
        found = Found(lines[0], -_INFINITY, depth, False)
        for line in lines:
            value = self._after_any(line, depth - 2, found.score)
            if value > found.score:
                found.move, found.score = line, value
        found.exact = depth > 1 and guesses == self._guesses and not self._budget.spent
        return found

    def _after_any(self, line: i64, depth: i64, alpha: i64) -> i64:
        chains = self._chains
        drawn = chains.drawn()
        closed = chains.draw(line)
        taken = self._take_the_sure()
        take, _ = chains.offer()
        last: i64 = 0 if take == NO_LINE else chains.take_offer(take)
        beta: i64 = -alpha - taken if closed + last == 0 else _INFINITY
        rest: i64 = 0 if depth < 0 else self._value(depth, -_INFINITY, beta)
        chains.rewind(drawn)
        value = taken + (rest if last == 0 else abs(last + rest))
        return closed + value if closed != 0 else -value

    def _take_the_sure(self) -> i64:
        """Take and count the boxes on offer, but for any that may be worth declining."""
        chains = self._chains
        taken: i64 = 0
        take, decline = chains.offer()
        while take != NO_LINE and decline == NO_LINE:
            self._budget.spend(self._cost // 4)
            taken += chains.draw(take)
            take, decline = chains.offer()
        return taken

    def _best_quiet(self) -> Found:
        chains = self._chains
        if chains.drawn() == chains.lines:
            return Found(NO_LINE, 0, 1, True)
        safe = chains.safe_lines()
        if len(safe) > self._horizon:
            return Found((safe or chains.openings())[0], 0, 0, False)
        order = safe + chains.openings()
        found = Found(order[0], 0, 0, False)
        for depth in range(self._max_depth + 1):
            guesses = self._guesses
            candidates = list(order) if depth > 0 else safe or order[:1]
            best: i64 = -_INFINITY
            for line in candidates:
                if line in safe:
                    value = self._after_safe(line, depth, best, _INFINITY)
                else:
                    value = self._after_opening(line, max(depth - 1, 0), best, _INFINITY)
                if self._budget.spent:
                    return found
                if value > best:
                    best = value
                    found = Found(line, value, depth + 1, False)
                    order.remove(line)
                    order.insert(0, line)
            found.exact = guesses == self._guesses and len(candidates) == len(order)
            if found.exact:
                break
        return found

    def _after_safe(self, line: i64, depth: i64, alpha: i64, beta: i64) -> i64:
        drawn = self._chains.drawn()
        self._chains.draw(line)
        value = -self._value(depth, -beta, -alpha)
        self._chains.rewind(drawn)
        return value

    def _after_opening(self, line: i64, depth: i64, alpha: i64, beta: i64) -> i64:
        drawn = self._chains.drawn()
        taken = self._chains.give_away(line)
        spared = self._to_spare(taken)
        self._budget.spend(1 + taken // 4)
        if spared == 0:
            value = -taken - self._value(depth, -beta - taken, -alpha - taken)
        elif spared - taken <= alpha:
            value = spared - taken  # The taker is sure of that much, whatever is left.
        else:
            value = _after_giving(taken, spared, self._value(depth, -_INFINITY, _INFINITY))
        self._chains.rewind(drawn)
        return value

    def _to_spare(self, taken: i64) -> i64:
        """What it costs to decline the chain that was just taken; 0 if that cannot be done."""
        return 0 if taken <= 2 else 2 * self._chains.last_cut_took

    def _value(self, depth: i64, alpha: i64, beta: i64) -> i64:
        chains = self._chains
        if chains.drawn() == chains.lines or self._budget.spend(1):
            return 0
        entry: i64 = self._table.get(chains.key, 0)
        known = (entry >> 12) - _INFINITY
        if (
            entry != 0
            and entry >> 2 & 1023 >= depth
            and (entry & _LOWER == 0 or known >= beta)
            and (entry & _UPPER == 0 or known <= alpha)
        ):
            if entry >> 2 & 1023 != _TO_THE_END:
                self._guesses += 1
            return known

        self._budget.spend(self._cost)
        guesses = self._guesses
        safe = chains.safe_lines()
        bound: i64 = 0
        if depth == 0:
            self._guesses += 1
        if depth == 0 and not safe:
            best = self._play_out()
        else:
            best = self._best_value(safe, depth, alpha, beta)
            bound = _LOWER if best >= beta else _UPPER if best <= alpha else 0
        if self._budget.spent:
            return 0
        if guesses == self._guesses:
            depth = _TO_THE_END
        if len(self._table) >= _MOST_ENTRIES:
            self._table.clear()
        self._table[chains.key] = (best + _INFINITY) << 12 | depth << 2 | bound
        return best

    def _best_value(self, safe: list[int], depth: i64, alpha: i64, beta: i64) -> i64:
        best: i64 = -_INFINITY
        for line in safe:
            best = max(best, self._after_safe(line, depth, max(alpha, best), beta))
            if best >= beta or self._budget.spent:
                return best
        if depth > 0:
            self._budget.spend(self._cost)
            for line in self._chains.openings():
                best = max(best, self._after_opening(line, depth - 1, max(alpha, best), beta))
                if best >= beta or self._budget.spent:
                    return best
        return best

    def _play_out(self) -> i64:
        """The value if each side gives away the cheapest chain, and declines when that pays."""
        chains = self._chains
        drawn = chains.drawn()
        gifts: list[tuple[int, int]] = []
        while chains.drawn() < chains.lines and not self._budget.spend(self._cost):
            taken = chains.give_away(chains.openings()[0])
            gifts.append((taken, self._to_spare(taken)))
        chains.rewind(drawn)
        value: i64 = 0
        for boxes, spared in reversed(gifts):
            value = _after_giving(boxes, spared, value)
        return value
