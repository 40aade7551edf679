"""The best few moves of any position."""

from random import Random
from time import perf_counter

from rules.ai.judgement import Candidate, Prospect, shares_of
from rules.ai.levels import Level
from rules.ai.ranking import in_order
from rules.analysis import chances_of
from rules.definition import Game
from rules.game import State
from rules.registry import game_of

__all__ = ["Candidate", "best_moves"]

_EVEN = Prospect(0.5, proven=False)
_FIRST_NODES, _GROWTH = 100, 3
_CHOOSING_SHARE = 0.25


def best_moves(state: State, seconds: float, count: int = 3) -> list[Candidate]:
    """The best first, after about so many seconds. Empty once the game is over.

    A game with secrets gets only the expert's move, since trying one would show what it finds.
    """
    if state.outcome:
        return []
    game = game_of(state)
    if game.has_secrets:
        view = state.view(state.to_move)
        move = game.choose(view, Level.EXPERT, Random(0), seconds)
        return [Candidate(move, game.weigh(view, _FIRST_NODES) or _EVEN)]
    if game.rank and game.seats(state) == 2:
        return list(game.rank(state, count, seconds))[:count]
    return _by_weighing(game, state, count, seconds)[:count]


def _by_weighing(game: Game, state: State, count: int, seconds: float) -> list[Candidate]:
    """Weighs the position after each move, and then the better half of them harder."""
    began = perf_counter()
    # There may not be time for every move, so the likeliest goes first.
    likeliest = game.choose(state, Level.EXPERT, Random(0), seconds * _CHOOSING_SHARE)
    moves, nodes = sorted(state.legal_moves(), key=lambda move: move != likeliest), _FIRST_NODES
    ranking: list[Candidate] = []
    while True:
        found = []
        for move in moves:
            found.append(_after(state, move, nodes))
            if perf_counter() - began > seconds and (ranking or len(found) >= count):
                return ranking or in_order(found)
        ranking, previous = in_order(found), ranking
        if all(each.prospect.proven for each in ranking[:count]) or ranking == previous:
            return ranking
        moves = [each.move for each in ranking[: max(len(ranking) // 2, 2 * count)]]
        nodes *= _GROWTH


def _after(state: State, move: str, nodes: int) -> Candidate:
    mover, reached = state.to_move, state.play(move)
    if outcome := reached.outcome:
        ends_in = 1 if outcome.winner == mover else None
        return Candidate(move, Prospect(shares_of(outcome)[mover], proven=True), ends_in)
    chances = chances_of(reached, nodes)
    return Candidate(move, chances[mover] if chances else _EVEN)
