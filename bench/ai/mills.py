"""Whether the Morris expert wins the endings that are won, and holds those that are drawn."""

import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from inspect import getsource
from itertools import cycle, islice
from multiprocessing import get_context
from random import Random
from time import process_time

import psutil

from harness.ai.arena import Ours, Stopwatch
from harness.ai.mills import MOST_MOVES, Ending, perfect_moves, plies, results, spoilers, winner
from rules import Level, State
from rules.ai import seconds_against_people
from rules.morris import MorrisState, endgame, retrograde, sides
from rules.morris.ai import SEARCHER

_VARIANTS = ("uu", "nine")
_KINDS = {
    f"{variant}, {name}": [Ending(variant, own, theirs) for own, theirs in counts]
    for name, counts in (
        ("three against three", [(3, 3)]),
        ("four against three", [(3, 4), (4, 3)]),
    )
    for variant in _VARIANTS
}
_SECONDS = seconds_against_people(Level.EXPERT)
_TRIED_FOR_A_SHARP_ONE = 10
_MOVES_OF_A_DRAW = 20
_PLAYED_OUT_EVERY = 25
_COMPARED_A_GAME = 10


class _WithoutTables(Ours):
    def choose(self, state: State) -> str:
        assert isinstance(state, MorrisState)
        searcher = replace(SEARCHER, endgame=lambda _state: None)
        return searcher.choose(state, Level.EXPERT, self.rng, self.seconds)


def _won_positions(endings: list[Ending], count: int, rng: Random) -> list[MorrisState]:
    """By turns: the deepest, any depth, a sharp one, and one with no move to spare."""
    depths = [(n, ending) for ending in endings for n in ending.census() if n % 2 and n > 1]
    depths.sort(reverse=True)
    deepest = (state for n, ending in depths for state in ending.sample(n, count, rng))

    def of_any_depth(tries: int) -> MorrisState:
        depth, ending = rng.choice(depths)
        return max(ending.sample(depth, tries, rng), key=spoilers)

    positions: list[MorrisState] = []
    while len(positions) < count:
        late = of_any_depth(1)
        positions += [
            next(deepest),
            of_any_depth(1),
            of_any_depth(_TRIED_FOR_A_SHARP_ONE),
            replace(late, moves_made=MOST_MOVES - (plies(late) or 0)),
        ]
    return positions[:count]


def _drawn_position(ending: Ending, rng: Random) -> MorrisState:
    """One in which some move loses."""
    while True:
        state = ending.at_random(rng)
        if plies(state) is None and spoilers(state):
            return state


def _play(state: MorrisState, player: Ours, watch: Stopwatch, until: int) -> MorrisState:
    """Play against the solver. It stops early if the solver sees that the result has changed."""
    seat, due, rng = state.to_move, winner(state), Random(state.position())
    player.begin(state, rng)
    while not state.outcome and state.moves_made < until and winner(state) == due:
        ours = state.to_move == seat
        state = state.play(
            watch.choose(player, state) if ours else rng.choice(perfect_moves(state))
        )
    return state


def _wins(starts: list[MorrisState], player: Ours) -> str:
    watch, won, soonest = Stopwatch(), 0, 0
    for start in starts:
        end = _play(start, player, watch, MOST_MOVES)
        if end.outcome and end.outcome.winner == start.to_move:
            won += 1
            soonest += end.moves_made - start.moves_made == plies(start)
    return f"won {won} of {len(starts)}, {soonest} by the shortest way; {watch}"


def _holds(starts: list[MorrisState], player: Ours) -> str:
    watch, held = Stopwatch(), 0
    for number, start in enumerate(starts):
        until = _MOVES_OF_A_DRAW if number % _PLAYED_OUT_EVERY else MOST_MOVES
        held += winner(_play(start, player, watch, until)) is None
    return f"held {held} of {len(starts)} drawn; {watch}"


def _compared(endings: list[Ending], count: int, rng: Random) -> str:
    states = [ending.at_random(rng) for ending in islice(cycle(endings), count)]
    for ending in endings:
        states += [state for n in ending.census() for state in ending.sample(n, 10, rng)]
    states += [replace(state, moves_made=MOST_MOVES - rng.randint(1, 35)) for state in states[::5]]
    same = sum(endgame.solved(state) == results(state) for state in states)
    return f"every move has the solver's result and length in {same} of {len(states)} positions"


def _cost_to_a_worker(endings: list[Ending]) -> tuple[float, int]:
    """The CPU seconds that a new process needs for its first answers, and the bytes it grows by."""
    memory, start = psutil.Process().memory_info().rss, process_time()
    for ending in endings:
        endgame.solved(ending.at_random(Random(0)))
    return process_time() - start, psutil.Process().memory_info().rss - memory


def _costs() -> Iterator[str]:
    everything = [ending for endings in _KINDS.values() for ending in endings]
    for kind, endings in (_KINDS | {"all the tables": everything}).items():
        with ProcessPoolExecutor(1, get_context("spawn")) as worker:
            seconds, grown = worker.submit(_cost_to_a_worker, endings).result()
        yield f"mills: {kind}: a worker needs {seconds * 1000:.0f} ms of CPU and {grown:,} bytes"
    code = sum(len(zlib.compress(getsource(m).encode())) for m in (endgame, retrograde, sides))
    yield f"mills: the wheel holds no table, only the code that makes them: {code:,} bytes, zipped"


def conversions(games: int, seed: int) -> Iterator[str]:
    """Twice `games` won positions of each kind, and `games` drawn ones.

    Where the expert searches it has its usual count of nodes, since 0.4 s a move would take hours.
    """
    yield from _costs()
    for kind, endings in _KINDS.items():
        rng = Random(f"{seed} {kind}")
        won = _won_positions(endings, 2 * games, rng)
        drawn = [_drawn_position(ending, rng) for ending in islice(cycle(endings), games)]
        lengths, sharp = [plies(s) or 0 for s in won], sum(spoilers(s) > 0.5 for s in won)
        yield (
            f"mills: {kind}: wins of {min(lengths)} to {max(lengths)} moves; "
            f"in {sharp} of {len(won)} most first moves throw the win away"
        )
        yield f"  {_compared(endings, _COMPARED_A_GAME * games, rng)}"
        yield f"  expert: {_wins(won, Ours(Level.EXPERT, _SECONDS))}"
        yield f"  expert: {_holds(drawn, Ours(Level.EXPERT))}"
        yield f"  without tables: {_wins(won, _WithoutTables(Level.EXPERT))}"
        yield f"  without tables: {_holds(drawn, _WithoutTables(Level.EXPERT))}"
