"""The opponents in Dots."""

from dataclasses import dataclass
from functools import cache
from random import Random

from rules.ai.budget import UNLIMITED, Budget
from rules.ai.endgame import best_of, judged, ranked, weighed
from rules.ai.judgement import SERIOUS, Candidate, Judgement, Prospect, Verdict, compare
from rules.ai.levels import Level, Strength, rung_of, takes_rungs
from rules.ai.ranking import deepened
from rules.ai.search import MAX_DEPTH, Found
from rules.dots.chains import NO_LINE, Chains
from rules.dots.endgame import endgame
from rules.dots.engine import DotsSearch
from rules.dots.grid import FREE, LARGEST
from rules.dots.state import DotsState
from rules.dots.strands import strands_of


@dataclass(frozen=True)
class Style:
    slips: float = 0.0
    """The share of moves at which it does not check for a box's third side."""
    miscounts: float = 0.0
    """The share of chains that it gives away without counting which is the shortest."""
    plans: float = 0.0
    """The share of moves at which it thinks of control, and so may decline boxes."""
    horizon: int = 0
    """With how many safe lines left it starts to fight for control of the chains."""
    depth: int = 0
    nodes: int = 30_000


_STYLES = {
    1: Style(slips=0.6, miscounts=1.0),
    2: Style(slips=0.3, miscounts=0.6),
    3: Style(slips=0.1, miscounts=0.15),
    4: Style(plans=0.75),
    5: Style(plans=0.85, horizon=4, depth=1),
    6: Style(plans=1.0, horizon=9, depth=1),
    7: Style(plans=1.0, horizon=15, depth=2),
    8: Style(plans=1.0, horizon=24, depth=MAX_DEPTH, nodes=160_000),
}
_REVIEW_HORIZON = 12
_NO_HORIZON = -1
_OPENINGS_RANKED = 12


@cache
def _keys() -> list[int]:
    rng = Random(0)
    return [rng.getrandbits(60) for _ in range(2 * LARGEST * LARGEST)]


def open_lines(state: DotsState) -> list[int]:
    return [line for line, mark in enumerate(state.lines) if mark == FREE]


def chains_of(state: DotsState, lines: list[int]) -> Chains:
    """The position's chains, with its open lines numbered in the order given."""
    beside = state.grid.boxes_beside
    numbers: dict[int, int] = {}
    pairs = [
        (numbers.setdefault(first, len(numbers)), numbers.setdefault(second, len(numbers)))
        for first, second in map(beside.__getitem__, lines)
    ]
    return Chains(pairs, len(numbers), _keys())


def greedy(chains: Chains, style: Style, rng: Random) -> int:
    """Take what is there; else play safe; else give away as little as possible."""
    take, _ = chains.offer()
    if take != NO_LINE:
        return take
    if safe := chains.safe_lines():
        # The lines are shuffled, so the first is any line, safe or not.
        return 0 if rng.random() < style.slips else safe[0]
    openings = chains.openings()
    return rng.choice(openings) if rng.random() < style.miscounts else openings[0]


@takes_rungs
def choose(state: DotsState, level: Strength, rng: Random, seconds: float | None) -> str:
    style, is_expert = _STYLES[rung_of(level)], rung_of(level) == Level.EXPERT.rung
    budget = Budget(UNLIMITED if is_expert and seconds is not None else style.nodes, seconds)
    if is_expert and (solved := endgame(state)):
        return rng.choice(best_of(solved))
    lines = open_lines(state)
    rng.shuffle(lines)
    chains = chains_of(state, lines)
    if rng.random() < style.plans:
        choice = DotsSearch(chains, budget, style.horizon, style.depth).best().move
    else:
        choice = greedy(chains, style, rng)
    return state.grid.names[lines[choice]]


def judge(state: DotsState, played: str, nodes: int) -> Judgement | None:
    if solved := endgame(state):
        return judged(solved, played)
    lines = open_lines(state)
    chains, line = chains_of(state, lines), lines.index(state.grid.read_line(played))

    def search(horizon: int = _REVIEW_HORIZON) -> DotsSearch:
        return DotsSearch(chains, Budget(nodes), horizon, MAX_DEPTH)

    better = search().best().move
    if better == line:
        return None
    actual, best = search().value_of(line), search().value_of(better)
    if not (actual.depth and best.depth):
        if not chains.safe_lines():
            return None  # A gift may be a sound sacrifice, and there was no time to tell.
        actual, best = search(_NO_HORIZON).value_of(line), search(_NO_HORIZON).value_of(better)
    name = state.grid.names[lines[better]]
    fault = compare(_prospect(state, actual), _prospect(state, best), name)
    if fault is None and actual.score < best.score:  # The result stands, but it cost boxes.
        return Judgement(
            name,
            Verdict.GAVE_GROUND,
            SERIOUS * (best.score - actual.score) / (2 * len(state.boxes) + 1),
        )
    return fault


def weigh(state: DotsState, nodes: int) -> Prospect:
    """Counts what is on offer; and, once few lines are safe, who will have to open the chains."""
    if solved := endgame(state):
        return weighed(solved)
    chains = chains_of(state, open_lines(state))

    def value(horizon: int) -> Found:
        search = DotsSearch(chains, Budget(nodes), horizon, MAX_DEPTH)
        best = search.best()
        return best if best.depth else search.value_of(best.move)

    found = value(_REVIEW_HORIZON)
    return _prospect(state, found if found.depth else value(_NO_HORIZON))


def rank(state: DotsState, count: int, seconds: float) -> list[Candidate]:
    """Lines of one chain that come to the same are named once."""
    budget, names = Budget(UNLIMITED, seconds), state.grid.names
    strand_of = {
        names[line]: number
        for number, strand in enumerate(strands_of(state))
        for line in strand.lines
    }
    if solved := endgame(state):
        unlike: dict[tuple[int, int | None], Candidate] = {}
        for each in ranked(solved):
            unlike.setdefault((strand_of[each.move], each.margin), each)
        return list(unlike.values())[:count]

    lines = open_lines(state)
    chains, horizon = chains_of(state, lines), _STYLES[Level.EXPERT.rung].horizon
    (take, decline), safe = chains.offer(), chains.safe_lines()
    one_each: dict[int, int] = {}
    for line in (take, *safe[:horizon], *chains.openings()[:_OPENINGS_RANKED]):
        if line != NO_LINE:
            one_each.setdefault(strand_of[names[lines[line]]], line)
    moves = {names[lines[line]]: line for line in (*one_each.values(), decline) if line != NO_LINE}
    search = DotsSearch(chains, budget, horizon, MAX_DEPTH)

    def best(among: list[str], depth: int) -> Candidate:
        found = search.best_among([moves[move] for move in among], depth)
        margin = _lead(state, found) if found.exact else None
        return Candidate(names[lines[found.move]], _prospect(state, found), margin=margin)

    return deepened(best, list(moves), count, budget, MAX_DEPTH if len(safe) <= horizon else 1)


def _lead(state: DotsState, found: Found) -> int:
    return state.scores[state.to_move] - state.scores[1 - state.to_move] + found.score


def _prospect(state: DotsState, found: Found) -> Prospect:
    lead = _lead(state, found)
    if found.exact:
        return Prospect.certain(lead)
    return Prospect.likely(lead, clear_lead=len(state.boxes) / 6)
