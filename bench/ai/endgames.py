"""Whether the exact endgames of Mancala and Dots are exact, how far they reach, and their cost."""

import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from heapq import nlargest
from multiprocessing import get_context
from random import Random
from statistics import median
from time import process_time
from typing import Any

from harness.ai.arena import Ours, Player, Stopwatch
from harness.ai.endings import Ending, dots_endings, mancala_endings
from rules import Level, State
from rules.ai import seconds_against_people
from rules.ai.budget import UNLIMITED, Budget
from rules.ai.endgame import Endgame
from rules.ai.search import MAX_DEPTH
from rules.dots import DotsState
from rules.dots.ai import chains_of, open_lines
from rules.dots.endgame import endgame as dots_endgame
from rules.dots.engine import DotsSearch
from rules.mancala import MancalaState
from rules.mancala.ai import SEARCHER
from rules.mancala.endgame import MOST_SEEDS
from rules.mancala.endgame import endgame as mancala_endgame

_Solve = Callable[[Any], Endgame | None]
_SECONDS = seconds_against_people(Level.EXPERT)
_LINES = 22
_SLOWEST_TRACED = 5
_GRIDS = ((5, 7), (7, 7), (8, 8), (9, 9), (10, 10), (12, 12))


class _MancalaSearch(Player):
    name = "the expert's search alone"
    _searcher = replace(SEARCHER, endgame=lambda _state: None)

    def choose(self, state: Any) -> str:
        return self._searcher.choose(state, Level.EXPERT, self.rng, _SECONDS)


class _DotsSearch(Player):
    name = "the expert's search alone"

    def choose(self, state: Any) -> str:
        lines = open_lines(state)
        search = DotsSearch(chains_of(state, lines), Budget(UNLIMITED, _SECONDS), 0, MAX_DEPTH)
        return str(state.grid.names[lines[search.best().move]])


def _against_perfect_defence(
    endings: Iterator[Ending], solve: _Solve, search: Player, games: int, rng: Random
) -> Iterator[str]:
    """Twice `games` won endings, and half `games` drawn. Medium shows that they are no gift."""
    wanted = {"won": 2 * games, "drawn": games // 2}
    expert = Ours(Level.EXPERT, _SECONDS)
    watches = {player: Stopwatch() for player in (expert, search, Ours(Level.MEDIUM))}
    found, kept, agree = Counter[str](), Counter[tuple[Player, str]](), Counter[bool]()
    while found != Counter(wanted):
        ending = next(endings)
        kind = "won" if ending.lead else "drawn"
        if found[kind] == wanted[kind]:
            continue
        found[kind] += 1
        passed: set[State] = set()
        for player, watch in watches.items():
            *states, end = ending.played_out(player, watch, rng)
            kept[player, kind] += ending.is_kept(end)
            passed.update(states)
        for state in passed:
            ours = {move: solved.lead for move, solved in (solve(state) or {}).items()}
            agree.update(ours.get(move) == lead for move, lead in ending.margins(state).items())
    for player, watch in watches.items():
        yield (
            f"{player.name} won {kept[player, 'won']} of {found['won']} won endings, and held "
            f"{kept[player, 'drawn']} of {found['drawn']} drawn; {watch}, "
            f"at most {1000 * max(watch.cpu):.1f} ms of CPU"
        )
    yield f"{agree[True]} of {agree.total()} moves have the margin that the other solver gives"


def _peak_bytes(solve: _Solve, states: list[State]) -> int:
    tracemalloc.start()
    for state in states:
        solve(state)
    return tracemalloc.get_traced_memory()[1]


def _cost(solve: _Solve, states: list[State]) -> str:
    times, solved = {}, Counter[bool]()
    for state in dict.fromkeys(states):
        began = process_time()
        solved[solve(state) is not None] += 1
        times[state] = 1000 * (process_time() - began)
    # A new worker has none of the answers cached.
    with ProcessPoolExecutor(1, get_context("spawn")) as worker:
        slowest = nlargest(_SLOWEST_TRACED, times, key=times.__getitem__)
        peak = worker.submit(_peak_bytes, solve, slowest).result()
    return (
        f"{solved[True]} of {solved.total()} solved; {median(times.values()):.1f} ms of CPU at the "
        f"median, {max(times.values()):.1f} at most; {peak / 1e6:.1f} MB more in a worker"
    )


def _scattered(rng: Random, empty_capture: bool) -> MancalaState:
    pits: Sequence[int] = ()
    while not (any(pits[:6]) and any(pits[6:])):
        seeds = rng.choices(range(12), k=MOST_SEEDS)
        pits = [seeds.count(pit) for pit in range(12)]
    store = (48 - MOST_SEEDS) // 2
    return MancalaState((*pits[:6], store, *pits[6:], store), 0, empty_capture)


def _without_safe_lines(rng: Random, width: int, height: int) -> DotsState:
    state = DotsState.start(width, height)
    grid, lines = state.grid, open_lines(state)
    rng.shuffle(lines)
    for line in lines:
        if all(grid.open_sides(state.lines, box) > 2 for box in grid.boxes_beside[line]):
            state = state.play(grid.names[line])
    return state


def mancala(games: int, seed: int) -> Iterator[str]:
    rng = Random(seed)
    endings = mancala_endings(rng, MOST_SEEDS)
    for line in _against_perfect_defence(endings, mancala_endgame, _MancalaSearch(), games, rng):
        yield f"mancala: {line}"
    for rule in (True, False):
        cost = _cost(mancala_endgame, [_scattered(rng, rule) for _ in range(10 * games)])
        yield f"mancala: {MOST_SEEDS} scattered seeds, empty_capture {rule}: {cost}"


def dots(games: int, seed: int) -> Iterator[str]:
    rng = Random(seed)
    endings = dots_endings(rng, _LINES)
    for line in _against_perfect_defence(endings, dots_endgame, _DotsSearch(), games, rng):
        yield f"dots: {line}"
    for width, height in _GRIDS:
        cost = _cost(dots_endgame, [_without_safe_lines(rng, width, height) for _ in range(games)])
        yield f"dots: {width}×{height}, as the last safe line is drawn: {cost}"
