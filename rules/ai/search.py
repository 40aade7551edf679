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


class Search:
    def __init__(self, engine: Engine, budget: Budget, settle: bool = True) -> None:
        """With `settle`, forcing moves are followed past the depth until the position is quiet."""
        self._engine = engine
        self._budget = budget
        self._settle = settle
        self._table = Table(262_139 if budget.limit > 20_000 else 8191)
        self._moves: list[i64] = [0] * (_MOVES_PER_PLY * (_MAX_PLY + 1))
        self._killers: list[i64] = [0] * (_MAX_PLY + 1)
        self._guesses: i64 = 0

    def best(self, candidates: list[int], bonuses: dict[int, int], max_depth: int) -> Found:
        """The best candidate, each counted with its bonus, as deep as the budget allows."""
        order = list(candidates)
        found = Found(order[0], 0, 0, False)
        for depth in range(1, max_depth + 1):
            guesses = self._guesses
            best: i64 = -_INFINITY
            for move in list(order):
                bonus: i64 = bonuses.get(move, 0)
                score = self._after(move, depth - 1, 0, best - bonus, _INFINITY)
                if self._budget.spent:
                    return found
                if score + bonus > best:
                    best = score + bonus
                    found = Found(move, score, depth, False)
                    order.remove(move)
                    order.insert(0, move)
            found.exact = guesses == self._guesses or abs(found.score) > PROVEN
            if found.exact:
                break
        return found

    def _after(self, move: i64, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score of a move for the side that makes it. An extra turn costs no depth."""
        engine = self._engine
        a, b, c = engine.a, engine.b, engine.c
        if engine.make(move):
            score = self._score(depth + 1, ply + 1, alpha, beta)
        else:
            score = -self._score(depth, ply + 1, -beta, -alpha)
        engine.a = a
        engine.b = b
        engine.c = c
        return score

    def _score(self, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        engine = self._engine
        if self._budget.spend(1):
            return 0
        result = engine.result()
        if result != ONGOING:
            return _from_root(result, ply)
        if depth <= 0 or ply >= _MAX_PLY:
            return self._quiet_score(ply, alpha, beta)

        table, key = self._table, key_of(engine.a, engine.b, engine.c)
        tag: i64 = 0
        if table.find(key):
            tag = table.tag
            known = _from_root(table.score, ply)
            if (
                table.depth >= depth
                and (table.bound != LOWER or known >= beta)
                and (table.bound != UPPER or known <= alpha)
            ):
                if table.depth != TO_THE_END:
                    self._guesses += 1
                return known

        if depth <= _NEAR_THE_LEAVES and beta - alpha == 1 and -PROVEN < beta < PROVEN:
            at_worst = engine.evaluate() - engine.swing * depth
            if at_worst >= beta:
                self._guesses += 1
                return at_worst

        guesses = self._guesses
        start = ply * _MOVES_PER_PLY
        end = engine.generate(self._moves, start, False)
        if end - start > 8:
            self._promote(self._killers[ply], start, end)
        self._promote(tag, start, end)
        best: i64 = -_INFINITY
        floor = alpha
        for index in range(start, end):
            move = self._moves[index]
            if index == start or depth == 1:
                score = self._after(move, depth - 1, ply, floor, beta)
            else:
                # Later moves only have to be shown no better: a null window and a ply less do.
                shallow = depth > 2
                score = self._after(move, depth - (2 if shallow else 1), ply, floor, floor + 1)
                if score > floor and (score < beta or shallow):
                    score = self._after(move, depth - 1, ply, floor, beta)
            if self._budget.spent:
                return 0
            if score > best:
                best = score
                tag = tag_of(move)
                if best >= beta:
                    self._killers[ply] = tag
                    break
                if best > floor:
                    floor = best

        bound: i64 = LOWER if best >= beta else UPPER if best <= alpha else 0
        if guesses == self._guesses:
            depth = TO_THE_END
        table.put(key, tag, _from_root(best, -ply), depth, bound)
        return best

    def _quiet_score(self, ply: i64, alpha: i64, beta: i64) -> i64:
        self._guesses += 1
        best = self._engine.evaluate()
        if best >= beta or not self._settle or ply >= _MAX_PLY:
            return best
        start = ply * _MOVES_PER_PLY
        for index in range(start, self._engine.generate(self._moves, start, True)):
            score = self._after(self._moves[index], -1, ply, best if best > alpha else alpha, beta)
            if score > best:
                best = score
                if best >= beta:
                    break
        return best

    def _promote(self, tag: i64, start: i64, end: i64) -> None:
        """Bring the move with this tag to the front, and keep the others in order."""
        if tag == 0:
            return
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


def _from_root(score: i64, ply: i64) -> i64:
    """Count a win's distance from `ply` moves earlier, so that nearer wins score more."""
    if score > PROVEN:
        return score - ply
    if score < -PROVEN:
        return score + ply
    return score
