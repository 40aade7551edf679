"""Prints a new rules/morris/weights.py, fitted to the Morris engine's games against itself.

Run it with `python -m bench.ai.fit_morris`, on a compiled install.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from rules.ai.budget import Budget
from rules.ai.search import MAX_DEPTH, ONGOING, Search
from rules.morris import MorrisState
from rules.morris.ai import engine_for
from rules.morris.engine import PIECE, MorrisEngine
from rules.morris.evaluation import STAGES, Weights, stage_of, traits_of

ROUNDS = 3
GAMES = 3000
NODES = 3000
_PLIES = 90
_SLIPS = 0.05
"""The share of random moves. A search mostly meets positions that good play would avoid."""
_HINDSIGHT = 0.8
"""How much of a position's label comes from the next one's, and not from its own search."""
_ODDS = 0.7 * PIECE
"""The score that multiplies the odds of winning by e."""
_CAUTION = 30.0
"""Holds the weight of a rare trait near what it was."""

Example = tuple[int, int, float]
"""The two sides, and the share of the point that the mover can expect."""


def _share(score: float) -> float:
    return float(1 + np.tanh(score / _ODDS / 2)) / 2


def examples(engine: MorrisEngine, rng: Random) -> Iterator[Example]:
    opening, seen = rng.randint(2, 8), []
    for ply in range(_PLIES):
        if engine.result() != ONGOING:
            break
        moves = engine.moves()
        rng.shuffle(moves)
        move, slips = moves[0], ply < opening or rng.random() < _SLIPS
        if ply >= opening:
            found = Search(engine, Budget(NODES)).best(moves, {}, MAX_DEPTH)
            seen.append((engine.a, engine.b, _share(found.score), slips))
            move = move if slips else found.move
        engine.make(move)
    later = None
    for mover, other, share, slips in reversed(seen):
        if later is not None and not slips:
            share += _HINDSIGHT * (1 - later - share)
        later = share
        yield mover, other, share


def fitted(old: Weights, rows: list[Example], spokes: int) -> Weights:
    """Logistic regression, by Newton's method."""
    inputs = np.array([(1, *traits_of(a, b, spokes), *traits_of(b, a, spokes)) for a, b, _ in rows])
    inputs = inputs * np.array([1] + [1] * len(old.mover) + [-1] * len(old.other), dtype=float)
    shares = np.array([share for _, _, share in rows])
    before = np.array([old.turn, *old.mover, *old.other]) / _ODDS
    weights = np.zeros(len(before))
    for _ in range(10):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (shares - chances) - _CAUTION * (weights - before)
        curve = (inputs.T * chances * (1 - chances)) @ inputs + _CAUTION * np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    whole: Any = tuple(round(weight * _ODDS) for weight in weights)
    return Weights(whole[0], whole[1 : 1 + len(old.mover)], whole[1 + len(old.mover) :])


def improved(variant: str, weights: list[Weights], rng: Random) -> list[Weights]:
    by_stage: list[list[Example]] = [[] for _ in STAGES]
    for _ in range(GAMES):
        engine = engine_for(MorrisState.start(variant))
        engine.weights = weights
        for example in examples(engine, rng):
            by_stage[stage_of(*example[:2])].append(example)
    return [fitted(old, rows, engine.spokes) for old, rows in zip(weights, by_stage, strict=True)]


def source(variant: str, weights: list[Weights]) -> Iterator[str]:
    yield f"\n{variant.upper()}: Final = ("
    for name, stage in zip(STAGES, weights, strict=True):
        yield f"    ({stage.turn},  # {name}"
        for row, end in ((stage.mover, ","), (stage.other, "),")):
            yield f"     ({','.join(f'{weight:4}' for weight in row)}){end}"
    yield ")  # fmt: skip"


HEADING = '''"""The weights of `evaluation` on each board, as bench/ai/fit_morris.py prints them."""

from typing import Final'''


def main() -> None:
    print(HEADING)
    rng = Random(1)
    for variant in ("nine", "uu"):
        weights = engine_for(MorrisState.start(variant)).weights
        for _ in range(ROUNDS):
            weights = improved(variant, weights, rng)
        print(*source(variant, weights), sep="\n")


if __name__ == "__main__":
    main()
