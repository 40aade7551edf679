"""Alpha-beta over any game's states. It needs no hash, so it keeps no table."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rules.ai.budget import Budget
from rules.game import Seat, State, compacted

Evaluation = Callable[[Any], float]

WIN = 1e12
"""The value of a game that is won now; each move on the way takes off 1."""
PROVEN = WIN - 1000
MAX_TURNS = 60

_LARGEST_ESTIMATE = WIN / 10
# An extra move is cheaper than a turn, so that a run of them is followed, but never without end.
_TURN, _EXTRA_MOVE = 2, 1
_MOVES_PER_NODE = 32
"""Listing this many moves takes about as long as making one."""


def after(state: State, move: str) -> State:
    """`state.play` without its checks, for a legal move of an unfinished game."""
    return state._step(compacted(move)).state


def winning_move(state: State) -> str | None:
    """A move that wins at once, if there is one."""
    for move in state.legal_moves():
        outcome = after(state, move).outcome
        if outcome is not None and outcome.winner == state.to_move:
            return move
    return None


def listed_moves(state: State, budget: Budget) -> list[str]:
    moves = state.legal_moves()
    budget.spend(len(moves) // _MOVES_PER_NODE)
    return moves


@dataclass(frozen=True)
class Line:
    """The best move found, its value for the mover, and the turns to which it was searched."""

    move: str
    value: float = 0.0
    turns: int = 0
    exact: bool = False


class Lookahead:
    """A search from one state. Once the budget is spent its answers prove nothing."""

    def __init__(self, root: State, budget: Budget, evaluate: Evaluation | None = None) -> None:
        self._root = root
        self._budget = budget
        self._evaluate = evaluate
        self._guesses = 0
        self._killers: dict[int, str] = {}
        self._cutoffs: tuple[dict[str, int], dict[str, int]] = ({}, {})

    def wins(self, move: str, turns: int) -> bool:
        """Whether the move forces a win within so many turns, both sides' together."""
        value = self._value(self._root, move, turns * _TURN, 0, PROVEN, PROVEN + 1)
        return value > PROVEN and not self._budget.spent

    def loses(self, move: str, turns: int) -> bool:
        value = self._value(self._root, move, turns * _TURN, 0, -PROVEN - 1, -PROVEN)
        return value < -PROVEN and not self._budget.spent

    def glance(self, move: str) -> float:
        """The value of the move alone, with no move after it."""
        return self._value(self._root, move, 0, 0, -math.inf, math.inf)

    def best(self, moves: list[str], bonuses: Mapping[str, float], max_turns: int) -> Line:
        """The best of these moves, each counted with its bonus, as deep as the budget allows."""
        order, line = list(moves), Line(moves[0])
        for turns in range(1, max_turns + 1):
            guesses, best = self._guesses, -math.inf
            for move in list(order):
                bonus = bonuses.get(move, 0.0)
                # A bonus must not put a slower win, or a quicker loss, first.
                floor = best if abs(best) > PROVEN else best - bonus
                value = self._value(self._root, move, turns * _TURN, 0, floor, math.inf)
                if self._budget.spent:
                    # A move that is still in doubt beats those that are known to lose.
                    return Line(move) if line.value < -PROVEN else line
                if value > floor:
                    best = value if abs(value) > PROVEN else value + bonus
                    line = Line(move, value, turns)
                    order.remove(move)
                    order.insert(0, move)
            if guesses == self._guesses or abs(line.value) > PROVEN:
                return Line(line.move, line.value, turns, exact=True)
        return line

    def _value(
        self, state: State, move: str, depth: int, ply: int, alpha: float, beta: float
    ) -> float:
        """What a move is worth to the side that makes it."""
        if self._budget.spend(1):
            return 0.0
        mover, reached = state.to_move, after(state, move)
        if (outcome := reached.outcome) is not None:
            if outcome.winner is None:
                return 0.0
            return WIN - ply if outcome.winner == mover else ply - WIN
        again = reached.to_move == mover
        depth -= _EXTRA_MOVE if again else _TURN
        if depth <= 0:
            return self._estimate(reached, mover)
        if again:
            return self._best_value(reached, depth, ply + 1, alpha, beta)
        return -self._best_value(reached, depth, ply + 1, -beta, -alpha)

    def _best_value(self, state: State, depth: int, ply: int, alpha: float, beta: float) -> float:
        cutoffs, killer = self._cutoffs[state.to_move], self._killers.get(ply)
        moves = sorted(
            listed_moves(state, self._budget),
            key=lambda move: -math.inf if move == killer else -cutoffs.get(move, 0),
        )
        best = -WIN
        for move in moves:
            best = max(best, self._value(state, move, depth, ply, max(alpha, best), beta))
            if self._budget.spent:
                break
            if best >= beta or best == WIN - ply:
                self._killers[ply] = move
                cutoffs[move] = cutoffs.get(move, 0) + depth * depth
                break
        return best

    def _estimate(self, state: State, seat: Seat) -> float:
        self._guesses += 1
        if self._evaluate is None:
            return 0.0
        value = max(-_LARGEST_ESTIMATE, min(self._evaluate(state), _LARGEST_ESTIMATE))
        return value if state.to_move == seat else -value
