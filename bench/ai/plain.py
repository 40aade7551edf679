"""The baseline for Martian Chess: four plies of alpha-beta on the score, and nothing else."""

from harness.ai.arena import Player
from rules import State
from rules.ai.search import ONGOING, WIN
from rules.martianchess import MartianChessState
from rules.martianchess.ai import engine_for, write
from rules.martianchess.engine import MartianEngine

PLIES = 4


class FourPly(Player):
    """It sees a win or a loss within its depth, and picks among equal moves at random."""

    name = f"a plain {PLIES}-ply search"

    def choose(self, state: State) -> str:
        assert isinstance(state, MartianChessState)
        engine = engine_for(state)
        moves = engine.moves()
        self.rng.shuffle(moves)
        best, choice = -2 * WIN, moves[0]
        for move in moves:
            if (value := _after(engine, move, PLIES, best, 2 * WIN)) > best:
                best, choice = value, move
        return write(state, choice)


def _after(engine: MartianEngine, move: int, plies: int, alpha: int, beta: int) -> int:
    before = engine.a, engine.b, engine.c
    engine.make(move)
    value = -_value(engine, plies - 1, -beta, -alpha)
    engine.a, engine.b, engine.c = before
    return value


def _value(engine: MartianEngine, plies: int, alpha: int, beta: int) -> int:
    if (result := engine.result()) != ONGOING:
        return result + plies * result // WIN  # The sooner a win, the better.
    if plies == 0:
        return engine.lead()
    for move in engine.moves():
        alpha = max(alpha, _after(engine, move, plies, alpha, beta))
        if alpha >= beta:
            break
    return alpha
