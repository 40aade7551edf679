"""Iterative-deepening alpha-beta over positions packed into three integers.

Every value stays below 2**63, so that the code means the same compiled and uncompiled. Each short
cut counts as a guess, so a score beyond PROVEN, or one reached with no guess, is a proof.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.budget import Budget
from rules.ai.table import LOWER, TO_THE_END, UPPER, Table, key_of, tag_of

WIN: Final = 30_000
"""The score of a game that is won now; a win n moves away scores WIN - n."""
PROVEN: Final = 29_000
ONGOING: Final = 32_000
MAX_DEPTH: Final = 60

_INFINITY: Final = 31_000
_MOVES_PER_PLY: Final = 256
_MAX_PLY: Final = 96
_NEAR_THE_LEAVES: Final = 4
_WORTH_SORTING: Final = 3
_CLOCK_MATTERS: Final = 24
"""Further from a draw than this, positions that differ only in the count of moves are alike."""


class Engine:
    """A game's move generator and evaluation. Its whole position is `a`, `b` and `c`."""

    def __init__(self, a: i64, b: i64, c: i64, swing: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.swing = swing
        """How far the evaluation is likely to fall in a ply. A wider lead is taken on trust."""

    def result(self) -> i64:
        """WIN, -WIN or 0 for the side to move once the game is decided, else ONGOING."""
        raise NotImplementedError

    def evaluate(self) -> i64:
        """An estimate for the side to move, well inside ±PROVEN."""
        raise NotImplementedError

    def generate(self, moves: list[i64], start: i64, forcing_only: bool) -> i64:
        """Write the moves (each above 0, likely best first) from `start`; return their end."""
        raise NotImplementedError

    def make(self, move: i64) -> bool:
        """Play a move, and say whether the same side moves again."""
        raise NotImplementedError

    def moves_left(self) -> i64:
        """The moves before a draw, if `c` holds only that and turns alternate; else 0."""
        return 0

    def moves(self) -> list[int]:
        buffer: list[i64] = [0] * _MOVES_PER_PLY
        return [int(buffer[index]) for index in range(self.generate(buffer, 0, False))]


class Found:
    """A search's answer. It is `exact` when no line was cut short by the depth."""

    def __init__(self, move: int, score: int, depth: int, exact: bool) -> None:
        self.move = move
        self.score = score
        self.depth = depth
        self.exact = exact


class _Ply:
    """What the search keeps for one distance from the root."""

    def __init__(self) -> None:
        self.key: i64 = -1
        self.killer: i64 = 0


class _Ranked:
    """A list of these holds its numbers unboxed."""

    def __init__(self) -> None:
        self.move: i64 = 0
        self.rank: i64 = 0


class Search:
    def __init__(self, engine: Engine, budget: Budget, settle: bool = True) -> None:
        """With `settle`, forcing moves are followed past the depth until the position is quiet."""
        self._engine = engine
        self._budget = budget
        self._settle = settle
        self._table = Table(262_139 if budget.limit > 20_000 else 8191)
        self._moves: list[i64] = [0] * _MOVES_PER_PLY
        self._plies = [_Ply()]
        self._ranked: list[_Ranked] = []
        self._guesses: i64 = 0

    def best(self, candidates: list[int], bonuses: dict[int, int], max_depth: int) -> Found:
        """The best candidate, each counted with its bonus, as deep as the budget allows."""
        order = list(candidates)
        found = Found(order[0], 0, 0, False)
        self._plies[0].key = self._key(self._engine.moves_left() > _CLOCK_MATTERS)
        for depth in range(1, max_depth + 1):
            guesses = self._guesses
            best: i64 = -_INFINITY
            for move in list(order):
                bonus: i64 = bonuses.get(move, 0)
                # A bonus must not put a slower win, or a quicker loss, first.
                floor = best - bonus if -PROVEN <= best <= PROVEN else best
                if best == -_INFINITY or depth <= _NEAR_THE_LEAVES:
                    score = self._after(move, depth - 1, 0, 0, floor, _INFINITY)
                else:
                    score = self._after_later(move, depth - 1, 0, 0, 0, floor, _INFINITY)
                if self._budget.spent:
                    return found
                if score > floor:
                    best = score + bonus if -PROVEN <= score <= PROVEN else score
                    found = Found(move, score, depth, False)
                    order.remove(move)
                    order.insert(0, move)
            found.exact = guesses == self._guesses or abs(found.score) > PROVEN
            if found.exact:
                break
        return found

    def _after(self, move: i64, depth: i64, ply: i64, top: i64, alpha: i64, beta: i64) -> i64:
        """The score of a move for the side that makes it. An extra turn costs no depth."""
        engine = self._engine
        a, b, c = engine.a, engine.b, engine.c
        if engine.make(move):
            score = self._score(depth + 1, ply + 1, top, alpha, beta)
        else:
            score = -self._score(depth, ply + 1, top, -beta, -alpha)
        engine.a = a
        engine.b = b
        engine.c = c
        return score

    def _after_later(
        self, move: i64, depth: i64, less: i64, ply: i64, top: i64, alpha: i64, beta: i64
    ) -> i64:
        """A later move only has to be shown no better: a null window and less depth will do."""
        score = self._after(move, depth - less, ply, top, alpha, alpha + 1)
        if score > alpha and less > 0:
            score = self._after(move, depth, ply, top, alpha, alpha + 1)
        if alpha < score < beta:
            score = self._after(move, depth, ply, top, alpha, beta)
        return score

    def _score(self, depth: i64, ply: i64, top: i64, alpha: i64, beta: i64) -> i64:
        """The moves of the plies above lie in `_moves` below `top`."""
        if self._budget.spend(1):
            return 0
        result = self._engine.result()
        if result != ONGOING:
            return _from_root(result, ply)
        if top + _MOVES_PER_PLY > len(self._moves):
            self._moves.extend([0] * _MOVES_PER_PLY)
        if depth <= 0 or ply >= _MAX_PLY:
            return self._quiet_score(ply, top, alpha, beta)
        return self._deep_score(depth, ply, top, alpha, beta)

    def _deep_score(self, depth: i64, ply: i64, start: i64, alpha: i64, beta: i64) -> i64:
        engine = self._engine
        if depth <= _NEAR_THE_LEAVES and beta - alpha == 1 and -PROVEN < beta < PROVEN:
            at_worst = engine.evaluate() - engine.swing * depth
            if at_worst >= beta:
                self._guesses += 1
                return at_worst

        moves_left = engine.moves_left()
        timeless = moves_left > _CLOCK_MATTERS
        table, key = self._table, self._key(timeless)
        if ply == len(self._plies):
            self._plies.append(_Ply())
        here = self._plies[ply]
        here.key = key
        if timeless:
            # The entry may be met again with another count, so only a win in time is sure.
            self._guesses += 1
            if self._repeats(key, ply):
                return 0
        tag: i64 = 0
        if table.find(key):
            tag = table.tag
            known = _from_root(table.score, ply)
            if (
                table.depth >= depth
                and (table.bound != LOWER or known >= beta)
                and (table.bound != UPPER or known <= alpha)
                and not (timeless and _comes_too_late(table.score, moves_left))
            ):
                if table.depth != TO_THE_END:
                    self._guesses += 1
                return known

        guesses = self._guesses
        end = engine.generate(self._moves, start, False)
        sorts = depth >= _WORTH_SORTING
        if not sorts and end - start > 8:
            self._promote(here.killer, start, end)
        ordered = start + 1 if self._promote(tag, start, end) else start
        best: i64 = -_INFINITY
        floor = alpha
        for index in range(start, end):
            if sorts and index == ordered and end - index > 1:
                self._sort(index, end)
            move = self._moves[index]
            if index == start or depth == 1:
                score = self._after(move, depth - 1, ply, end, floor, beta)
            else:
                less = _reduction(depth, index - start)
                score = self._after_later(move, depth - 1, less, ply, end, floor, beta)
            if self._budget.spent:
                return 0
            if score > best:
                best = score
                tag = tag_of(move)
                if best >= beta:
                    here.killer = tag
                    break
                if best > floor:
                    floor = best

        bound: i64 = LOWER if best >= beta else UPPER if best <= alpha else 0
        sure = (best > PROVEN and bound != UPPER) or (best < -PROVEN and bound != LOWER)
        if sure or (guesses == self._guesses and not timeless):
            depth = TO_THE_END
        table.put(key, tag, _from_root(best, -ply), depth, bound)
        return best

    def _quiet_score(self, ply: i64, start: i64, alpha: i64, beta: i64) -> i64:
        self._guesses += 1
        best = self._engine.evaluate()
        if best >= beta or not self._settle or ply >= _MAX_PLY:
            return best
        end = self._engine.generate(self._moves, start, True)
        for index in range(start, end):
            score = self._after(self._moves[index], -1, ply, end, max(best, alpha), beta)
            if score > best:
                best = score
                if best >= beta:
                    break
        return best

    def _key(self, timeless: bool) -> i64:
        engine = self._engine
        return key_of(engine.a, engine.b, 0 if timeless else engine.c)

    def _repeats(self, key: i64, ply: i64) -> bool:
        """Whether the line has just gone round in a circle, which leads only to a draw."""
        earlier = ply - 4
        while earlier >= 0 and earlier >= ply - 8:
            if self._plies[earlier].key == key:
                return True
            earlier -= 2
        return False

    def _sort(self, start: i64, end: i64) -> None:
        """Order moves by the look of the position after each."""
        engine, moves = self._engine, self._moves
        a, b, c = engine.a, engine.b, engine.c
        while len(self._ranked) < end - start:
            self._ranked.append(_Ranked())
        ranked = self._ranked
        for index in range(end - start):
            move = moves[start + index]
            rank = engine.evaluate() if engine.make(move) else -engine.evaluate()
            engine.a = a
            engine.b = b
            engine.c = c
            at = index
            while at > 0 and ranked[at - 1].rank < rank:
                ranked[at].rank = ranked[at - 1].rank
                ranked[at].move = ranked[at - 1].move
                at -= 1
            ranked[at].rank = rank
            ranked[at].move = move
        for index in range(end - start):
            moves[start + index] = ranked[index].move
        self._budget.spend(end - start)

    def _promote(self, tag: i64, start: i64, end: i64) -> bool:
        """Bring the move with this tag to the front, if any, and keep the others in order."""
        if tag == 0:
            return False
        moves = self._moves
        index = start
        while index < end and tag_of(moves[index]) != tag:
            index += 1
        if start < index < end:
            move = moves[index]
            while index > start:
                moves[index] = moves[index - 1]
                index -= 1
            moves[start] = move
        return index < end


def _reduction(depth: i64, place: i64) -> i64:
    """How many plies less a move gets at first, for coming this late in the order."""
    if depth > 5 and place >= 8:
        return 3
    if depth > 3 and place >= 3:
        return 2
    return 1 if depth > 2 else 0


def _comes_too_late(score: i64, moves_left: i64) -> bool:
    """Whether this is a win or a loss that the draw would forestall."""
    size = score if score > 0 else -score
    return size > PROVEN and WIN - size > moves_left


def _from_root(score: i64, ply: i64) -> i64:
    """Count a win's distance from `ply` moves earlier, so that nearer wins score more."""
    if score > PROVEN:
        return score - ply
    if score < -PROVEN:
        return score + ply
    return score
