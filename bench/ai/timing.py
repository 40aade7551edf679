"""How long the search takes, compiled and as plain Python.

CPU time is the measure, since it leaves out other programs. A deadline also gets wall time.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time

from harness.ai.arena import Ours, Stopwatch
from rules import GAMES, Level, State, choose_move, new_game
from rules.ai import is_compiled
from rules.ai.budget import Budget
from rules.ai.search import MAX_DEPTH, Search
from rules.analysis import analyse
from rules.mancala import MancalaState
from rules.mancala.ai import engine_for
from rules.review import review

_SOURCE_TREE = Path(__file__).parents[2]
_BOARDS: dict[str, tuple[str, dict[str, object]]] = {name: (name, {}) for name in GAMES} | {
    f"dots {side}x{side}": ("dots", {"width": side, "height": side}) for side in (12, 26)
}
_DEADLINES = (0.0, 0.02, 0.1)
_POSITIONS = 16
_NODES = 300_000


def _node_rate() -> float:
    best = 0.0
    for _ in range(5):
        engine, budget = engine_for(MancalaState.start()), Budget(_NODES)
        started = process_time()
        Search(engine, budget).best(engine.moves(), {}, MAX_DEPTH)
        best = max(best, int(budget.nodes) / (process_time() - started))
    return best


def _game(name: str, options: dict[str, object]) -> list[tuple[State, str]]:
    rng, turns = Random(1), []
    state = new_game(name, position=None, rng=rng, **options)
    while state.outcome is None:
        turns.append((state, choose_move(state, Level.MEDIUM, rng)))
        state = state.play(turns[-1][1])
    return turns


def _times(states: list[State], seconds: float | None) -> Stopwatch:
    expert, watch = Ours(Level.EXPERT, seconds), Stopwatch()
    for state in states:
        expert.begin(state, Random(1))
        watch.choose(expert, state)
    return watch


def measure() -> dict[str, float]:
    figures = {"mancala: thousands of nodes a second": _node_rate() / 1000}
    for board, (name, options) in _BOARDS.items():
        turns = _game(name, options)
        # Most moves on a large board need no thought, so take the first of each turn.
        states = [
            state
            for (state, _), (before, _) in zip(turns[1:], turns, strict=False)
            if state.to_move != before.to_move
        ]
        states = states[:: max(1, len(states) // _POSITIONS)]
        figures[f"{board}: slowest expert move, ms"] = 1000 * max(_times(states, None).cpu)
        watches = {seconds: _times(states, seconds) for seconds in _DEADLINES}
        for clock in ("cpu", "wall"):
            overrun = max(max(getattr(watch, clock)) - limit for limit, watch in watches.items())
            figures[f"{board}: worst overrun in {clock} time, ms"] = 1000 * max(0, overrun)
        for study in (review, analyse):
            started = process_time()
            study(turns[0][0], [move for _, move in turns])
            spent = process_time() - started
            figures[f"{board}: {study.__name__} of {len(turns)} moves, ms"] = 1000 * spent
    return figures


def compared() -> Iterator[str]:
    compiled = measure()
    # -E drops the path to the compiled copy, which leaves the source tree.
    command = [sys.executable, "-E", "-m", "bench.ai.timing"]
    plain = json.loads(subprocess.check_output(command, cwd=_SOURCE_TREE))
    for name, figure in compiled.items():
        yield f"{name}: {figure:.1f} compiled, {plain[name]:.1f} plain"
    rate = next(iter(compiled))
    yield f"mancala: compiled is {compiled[rate] / plain[rate]:.1f} times as fast"


if __name__ == "__main__":
    if is_compiled():
        sys.exit("this is the plain half of the comparison, but the source tree is compiled")
    print(json.dumps(measure()))
