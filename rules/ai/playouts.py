"""Ranks moves by random games, for a game that gives no other sign of who is ahead."""

import math
from random import Random

from rules.ai.budget import Budget
from rules.ai.judgement import shares_of
from rules.ai.lookahead import after, listed_moves
from rules.game import Outcome, State

_LONGEST_PLAYOUT = 300
_CURIOSITY = 0.5


def ranked_by_playouts(state: State, moves: list[str], budget: Budget, rng: Random) -> list[str]:
    """The best first. Promising moves get more of the games, by the rule UCB1."""
    # Each starts with one draw, so that a single lucky game does not make it look perfect.
    games, points = dict.fromkeys(moves, 1), dict.fromkeys(moves, 0.5)
    total = len(moves)

    def promise(move: str) -> float:
        return points[move] / games[move] + _CURIOSITY * math.sqrt(math.log(total) / games[move])

    while not budget.spend(1 + len(moves) // 16):
        move = max(moves, key=promise)
        outcome = _played_out(after(state, move), budget, rng)
        points[move] += shares_of(outcome)[state.to_move] if outcome else 0.5
        games[move] += 1
        total += 1
    return sorted(moves, key=lambda move: -(points[move] + 1) / (games[move] + 3))


def _played_out(state: State, budget: Budget, rng: Random) -> Outcome | None:
    """None for a game that was cut short."""
    for _ in range(_LONGEST_PLAYOUT):
        if (outcome := state.outcome) is not None:
            return outcome
        if budget.spend(1):
            break
        state = after(state, rng.choice(listed_moves(state, budget)))
    return None
