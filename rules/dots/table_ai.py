"""The opponents in Dots at a table of three or more."""

import math
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from rules.ai.budget import Budget
from rules.ai.judgement import Judgement, Prospect, compare
from rules.ai.levels import Strength, rung_of, takes_rungs
from rules.ai.tables import AMBITION, brisk
from rules.dots.ai import Style, chains_of, greedy, open_lines
from rules.dots.chains import NO_LINE, Chains
from rules.dots.state import DotsState
from rules.dots.table_engine import TableSearch

_STYLES = {
    1: Style(slips=0.6, miscounts=1.0),
    2: Style(slips=0.3, miscounts=0.6),
    3: Style(slips=0.1, miscounts=0.15),
    4: Style(slips=0.03, miscounts=0.05, plans=0.3, nodes=4000),
    5: Style(plans=0.7, nodes=4000),
    6: Style(plans=0.9, horizon=2, nodes=8000),
    7: Style(plans=1.0, horizon=6, nodes=15_000),
    8: Style(plans=1.0, horizon=16, nodes=40_000),
}
_OVERLOOKS = {1: 0.12, 2: 0.04}
"""The share of moves at which a rung draws any line. At a table, gifts alone cost little."""
_GIFTS = 3
"""How many of the cheapest chains it may give away while there are safe lines."""
_WIDTHS = (1, 3, 9)
_DOUBT = 0.8
"""How far apart the means of one sample each may lie by luck. More samples narrow it."""
_MOST_SAMPLES = 400
_SEED_BITS = 31


@dataclass
class _Trial:
    """The lines that are worth a thought, tried against each other on the same random games."""

    state: DotsState
    chains: Chains
    budget: Budget
    ambition: float
    doubt: float = field(default=0.0, init=False)

    def values(self, lines: list[int], rng: Random, kept: int = NO_LINE) -> dict[int, float]:
        """One that falls far behind is dropped, unless it is `kept`. Empty if there is no time."""
        state, budget = self.state, self.budget
        search = TableSearch(self.chains, list(state.scores), state.to_move, budget, self.ambition)
        values: dict[int, float] = {}
        if not self.chains.safe_lines():  # Nothing is left to chance.
            for width in _WIDTHS:
                wider = {line: search.sample(line, 0, width) for line in lines if not budget.spent}
                values = values if budget.spent else wider
            return values
        for count in range(1, _MOST_SAMPLES):
            seed = rng.getrandbits(_SEED_BITS)
            sampled = {line: search.sample(line, seed, 1) for line in lines if not budget.spent}
            if budget.spent:
                break
            values = {n: (values.get(n, 0) * (count - 1) + sampled[n]) / count for n in lines}
            self.doubt = _DOUBT / math.sqrt(count)
            least = max(values.values()) - self.doubt
            lines = [line for line in lines if values[line] >= least or line == kept]
            if len(lines) == 1:
                break
        return values


def _candidates(chains: Chains) -> list[int]:
    """The plain move comes first."""
    take, decline = chains.offer()
    if take != NO_LINE:
        return [take] if decline == NO_LINE else [take, decline]
    safe = chains.safe_lines()
    return safe + chains.openings()[: _GIFTS if safe else _WIDTHS[-1]]


@takes_rungs
def choose(state: DotsState, level: Strength, rng: Random, seconds: float | None) -> str:
    rung = rung_of(level)
    style = _STYLES[rung]
    budget = Budget(style.nodes, brisk(seconds))
    lines = open_lines(state)
    rng.shuffle(lines)
    if rung in _OVERLOOKS and rng.random() < _OVERLOOKS[rung]:
        return state.grid.names[lines[0]]
    chains = chains_of(state, lines)
    choice = greedy(chains, style, rng)
    if rng.random() < style.plans and len(chains.safe_lines()) <= style.horizon:
        candidates = _candidates(chains)
        if len(candidates) > 1:
            values = _Trial(state, chains, budget, AMBITION).values(candidates, rng)
            choice = max(values, key=values.__getitem__, default=choice)
    return state.grid.names[lines[choice]]


def judge(state: DotsState, played: str, nodes: int) -> Judgement | None:
    """It blames a move only for the part of its cost that luck cannot explain."""
    lines = open_lines(state)
    chains, line = chains_of(state, lines), lines.index(state.grid.read_line(played))
    candidates, safe = _candidates(chains), chains.safe_lines()
    if len(safe) > _STYLES[8].horizon:
        if line in candidates[: len(safe)]:
            return None
        candidates = candidates[:1]
    if state.play(played).scores != state.scores:
        candidates = candidates[1:]  # One way of taking is as good as another.
    if not (others := [other for other in candidates if other != line]):
        return None
    trial = _Trial(state, chains, Budget(nodes), ambition=0.0)
    if not (values := trial.values([line, *others], Random(0), kept=line)):
        return None
    better = max(values, key=values.__getitem__)
    actual, best = Prospect(values[line] + trial.doubt / 2, False), Prospect(values[better], False)
    return compare(actual, best, state.grid.names[lines[better]])


def weigh_seats(state: DotsState, nodes: int) -> tuple[Prospect, ...]:
    """By games in which everyone plays plainly. A prior of one even game tempers a few."""
    chains, budget, rng = chains_of(state, open_lines(state)), Budget(nodes), Random(0)
    search = TableSearch(chains, list(state.scores), state.to_move, budget, 0.0)
    games = [[0.5] * state.players]
    while not budget.spent and len(games) < _MOST_SAMPLES:
        safe = chains.safe_lines() if chains.offer()[0] == NO_LINE else []
        line = rng.choice(safe) if safe else greedy(chains, Style(), rng)
        games.append(search.plain_shares(line, rng.getrandbits(_SEED_BITS)))
    return tuple(Prospect(fmean(shares), proven=False) for shares in zip(*games, strict=True))
