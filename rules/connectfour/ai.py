"""Connect Four's opponents and its reviewer."""

from random import Random
from typing import NamedTuple

from rules import Level
from rules.ai.budget import UNLIMITED, Budget
from rules.ai.judgement import Candidate, Judgement, Prospect, compare
from rules.ai.levels import takes_rungs
from rules.ai.ranking import deepened, in_order, winners_moves
from rules.connectfour.engine import CELLS, PROVEN, WIN, Found, Search
from rules.connectfour.state import COLUMNS, ConnectFourState


class _Style(NamedTuple):
    depth: int
    noise: int
    """The most by which a move may be overrated. A threat is worth 6 or 16."""
    haste: float = 0
    """The share of moves for which it does not ask what the other side could do next."""
    nodes: int = 5000


_STYLES: dict[Level | int, _Style] = {
    Level.EASY: _Style(depth=1, noise=100, haste=0.8),
    2: _Style(depth=1, noise=60, haste=0.4),
    Level.MEDIUM: _Style(depth=1, noise=40),
    4: _Style(depth=2, noise=25),
    5: _Style(depth=3, noise=15),
    Level.HARD: _Style(depth=5, noise=9),
    7: _Style(depth=7, noise=4),
    Level.EXPERT: _Style(depth=CELLS, noise=1, nodes=20_000),
}
_FIRST_LOOK = 6
"""Deep enough to take a quick win, where the solver would take any."""
_SOLVING_SHARE = 0.75
_FEWEST_DISCS_TO_SOLVE = 8
_CLEAR_LEAD = 20
"""The score at which a side wins about three games in four."""


def _search(state: ConnectFourState, nodes: int) -> Search:
    return Search(state.discs[state.to_move], state.discs[1 - state.to_move], nodes)


def _columns(state: ConnectFourState) -> list[int]:
    """From the middle outwards."""
    return sorted(map(COLUMNS.index, state.legal_moves()), key=lambda column: abs(column - 3))


def _best(
    state: ConnectFourState, bonuses: dict[int, int], nodes: int, seconds: float | None = None
) -> Found:
    """Solves the position if it can, and otherwise estimates it with what is left of the budget."""
    search = _search(state, nodes)
    if sum(state.discs).bit_count() < _FEWEST_DISCS_TO_SOLVE:
        return search.estimate(bonuses, CELLS, Budget(nodes, seconds))
    solving = Budget(int(nodes * _SOLVING_SHARE), seconds and seconds * _SOLVING_SHARE)
    rest = Budget(int(nodes * (1 - _SOLVING_SHARE)), seconds)
    look = search.estimate(bonuses, _FIRST_LOOK, solving)
    if look.is_proven:
        return look
    solved = search.solve(sorted(bonuses, key=lambda column: column != look.column), solving)
    if solved and solved.score >= 0:
        return solved
    # In a lost position this finds the move that holds out longest.
    deeper = max(look, search.estimate(bonuses, CELLS, rest), key=lambda found: found.depth)
    return Found(deeper.column, solved.score, CELLS, True) if solved else deeper


@takes_rungs
def choose(state: ConnectFourState, level: Level | int, rng: Random, seconds: float | None) -> str:
    style, columns = _STYLES[level], _columns(state)
    bonuses = {column: rng.randint(0, style.noise) for column in columns}
    search = _search(state, 0)
    if obvious := columns if len(columns) == 1 else [*filter(search.wins_at_once, columns)]:
        return COLUMNS[obvious[0]]
    if level == Level.EXPERT:
        nodes = style.nodes if seconds is None else UNLIMITED
        return COLUMNS[_best(state, bonuses, nodes, seconds).column]
    if rng.random() < style.haste:
        return COLUMNS[max(columns, key=lambda column: search.glance(column) + bonuses[column])]
    return COLUMNS[search.estimate(bonuses, style.depth, Budget(style.nodes, seconds)).column]


def _prospect(found: Found) -> Prospect:
    if found.is_proven:
        return Prospect.certain(found.score)
    return Prospect.likely(found.score, _CLEAR_LEAD)


def judge(state: ConnectFourState, played: str, nodes: int) -> Judgement | None:
    column = COLUMNS.index(played)
    # The move that was played comes first, so that it wins a tie.
    best = _best(state, dict.fromkeys([column, *_columns(state)], 0), nodes)
    if best.column == column:
        return None
    if best.is_proven:
        actual = _best(state, {column: 0}, nodes)
    else:  # Estimates compare fairly only at one depth.
        actual = _search(state, nodes).estimate({column: 0}, best.depth, Budget(nodes))
    if not actual.depth:
        return None
    return compare(_prospect(actual), _prospect(best), COLUMNS[best.column])


def weigh(state: ConnectFourState, nodes: int) -> Prospect:
    return _prospect(_best(state, dict.fromkeys(_columns(state), 0), nodes))


def rank(state: ConnectFourState, count: int, seconds: float) -> list[Candidate]:
    """Estimates for half of the time, and then proves what it can."""
    discs = sum(state.discs).bit_count()
    may_solve, whole = discs >= _FEWEST_DISCS_TO_SOLVE, Budget(UNLIMITED, seconds)
    search, looking = _search(state, UNLIMITED), Budget(UNLIMITED, seconds / (1 + may_solve))

    def best(among: list[str], depth: int) -> Candidate:
        found = search.estimate(dict.fromkeys(map(COLUMNS.index, among), 0), depth, looking)
        is_counted = abs(found.score) > PROVEN
        ends_in = winners_moves(found.score, WIN - abs(found.score) - discs) if is_counted else None
        return Candidate(COLUMNS[found.column], _prospect(found), ends_in)

    def proved(each: Candidate) -> Candidate:
        if each.prospect.proven or not may_solve or whole.spent:
            return each
        found = search.solve([COLUMNS.index(each.move)], whole)
        return Candidate(each.move, _prospect(found)) if found else each

    moves = [COLUMNS[column] for column in _columns(state)]
    return in_order([*map(proved, deepened(best, moves, len(moves), looking, CELLS))])[:count]
