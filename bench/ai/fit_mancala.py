"""Prints a new PIT_WORTH for the Mancala engine, fitted to who won its games against itself.

Run it with `python -m bench.ai.fit_mancala`, best on a compiled install.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from rules.ai.budget import Budget
from rules.ai.search import MAX_DEPTH, Search
from rules.mancala import MancalaState
from rules.mancala.ai import engine_for
from rules.mancala.engine import HEAP, SEED

GAMES = 4000
NODES = 3000
_CAUTION = 3.0
"""Pulls the worth of rare pits towards nothing."""


def features(state: MancalaState) -> list[float]:
    """The mover's lead, the turn, and how many more pits of each kind the mover has."""
    mover, other = state.to_move, 1 - state.to_move
    kinds = np.zeros((6, HEAP + 1))
    for seat, sign in ((mover, 1), (other, -1)):
        kinds[range(6), np.minimum(state.pits(seat), HEAP)] += sign
    return [state.scores[mover] - state.scores[other], 1, *kinds[:, 1:].flat]


def examples(rng: Random) -> Iterator[tuple[list[float], float]]:
    """The positions of one game, each with the share of the point that its mover got."""
    state = MancalaState.start(rng.choice((3, 4, 4, 4, 5, 6)), rng.random() < 0.5)
    opening, seen = rng.randint(3, 10), []
    while state.outcome is None:
        engine = engine_for(state)
        found = Search(engine, Budget(NODES)).best(engine.moves(), {}, MAX_DEPTH)
        if opening <= 0 and not found.exact:
            seen.append(state)
        state = state.play(rng.choice(state.legal_moves()) if opening > 0 else str(found.move))
        opening -= 1
    winner = state.outcome.winner
    for each in seen:
        yield features(each), 0.5 if winner is None else float(winner == each.to_move)


def main() -> None:
    rng = Random(1)
    rows = [row for _ in range(GAMES) for row in examples(rng)]
    inputs, shares = np.array([row[0] for row in rows]), np.array([row[1] for row in rows])
    weights = np.zeros(inputs.shape[1])
    for _ in range(10):  # Logistic regression, by Newton's method.
        chances = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (shares - chances) - _CAUTION * weights
        curve = (inputs.T * chances * (1 - chances)) @ inputs + _CAUTION * np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    worths = np.rint(SEED * weights / weights[0]).astype(int)
    print(f"_TURN: Final = {worths[1]}")
    for pit in worths[2:].reshape(6, HEAP):
        print("   ", *(f"{worth:3}," for worth in (0, *pit)))


if __name__ == "__main__":
    main()
