"""The opponents in Martian Chess for four."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from rules.ai.budget import Budget
from rules.ai.judgement import Judgement, Prospect, compare
from rules.ai.levels import Strength, rung_of, takes_rungs
from rules.ai.tables import AMBITION, brisk
from rules.martianchess.board import EMPTY, LAYOUTS, POINTS
from rules.martianchess.notation import Move
from rules.martianchess.state import MartianChessState
from rules.martianchess.table_engine import WHOLE, TableEngine, share_in


class _Style(NamedTuple):
    depth: int
    """How many turns it looks at after its own."""
    noise: float
    """The most by which a move may be overrated. A point is about 0.03 in a close game."""
    haste: float = 0.0
    """The share of moves for which it does not ask what the others could do next."""


_DEEPEST = 5
"""Past that, the moves that the search leaves out make it worse."""
_STYLES = {
    1: _Style(1, noise=0.16, haste=0.5),
    2: _Style(1, noise=0.08, haste=0.25),
    3: _Style(1, noise=0.04, haste=0.13),
    4: _Style(3, noise=0.025, haste=0.1),
    5: _Style(4, noise=0.035, haste=0.1),
    6: _Style(4, noise=0.02, haste=0.06),
    7: _Style(_DEEPEST, noise=0.01, haste=0.03),
    8: _Style(_DEEPEST, noise=0.001),
}
_NODES = 12_000
_NODE_COST = 4
"""A node here costs about so many of those in which a review counts."""
_BOARD = LAYOUTS[4].owners, [rays for piece in POINTS for rays in LAYOUTS[4].rays[piece]]


def _shares(
    state: MartianChessState, budget: Budget, max_depth: int, ambition: float
) -> dict[Move, list[float]]:
    """Each seat's share after each move.

    It is the mean over every depth, since what lies further off is less sure to happen.
    """
    cells = [POINTS.get(piece, 0) for piece in state.cells]
    quiet, moves = (state.quiet, state.quiet_limit), state.moves()
    engine = TableEngine(cells, list(state.scores), quiet, state.teams, _BOARD, budget, ambition)
    by_depth: list[list[int]] = []
    for depth in range(max_depth + 1):
        values = [engine.value_of(move.start << 6 | move.end, depth) for move in moves]
        if depth and budget.spent:
            break
        by_depth.append(values)
    return {
        move: [fmean([int(share_in(value, seat)) for value in each]) / WHOLE for seat in range(4)]
        for move, *each in zip(moves, *by_depth, strict=True)
    }


@takes_rungs
def choose(state: MartianChessState, level: Strength, rng: Random, seconds: float | None) -> str:
    if win := _winning_move(state):
        return win
    style = _STYLES[rung_of(level)]
    depth = 0 if rng.random() < style.haste else style.depth
    shares = _shares(state, Budget(_NODES, brisk(seconds)), depth, AMBITION)
    return str(max(shares, key=lambda m: shares[m][state.to_move] + rng.random() * style.noise))


def _winning_move(state: MartianChessState) -> str | None:
    """One that ends the game with the mover's side ahead of all others."""
    if len(state.zone(state.to_move).strip(EMPTY)) > 1 and state.quiet + 1 < state.quiet_limit:
        return None
    side = 1 + len(state.partners(state.to_move))
    for move in state.legal_moves():
        outcome = state.play(move).outcome
        if outcome and outcome.places[state.to_move] == 1 and outcome.places.count(1) == side:
            return move
    return None


def judge(state: MartianChessState, played: str, nodes: int) -> Judgement | None:
    """Nothing is forced where the others play for themselves, so a move only gives ground."""
    shares = _shares(state, Budget(nodes // _NODE_COST), _DEEPEST, ambition=0.0)
    own = {str(move): each[state.to_move] for move, each in shares.items()}
    better = max(own, key=own.__getitem__)
    return compare(Prospect(own[played], False), Prospect(own[better], False), better)


def weigh_seats(state: MartianChessState, nodes: int) -> tuple[Prospect, ...]:
    shares = _shares(state, Budget(nodes // _NODE_COST), _DEEPEST, ambition=0.0)
    best = max(shares.values(), key=lambda each: each[state.to_move])
    return tuple(Prospect(share, proven=False) for share in best)
