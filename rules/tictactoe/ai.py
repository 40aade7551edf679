"""Tic-tac-toe opponents: five rungs that play like people, and three that are perfect."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random

from rules.ai.endgame import Solved, best_of, ranked
from rules.ai.judgement import Candidate, Judgement, Prospect, compare
from rules.ai.levels import Strength, rung_of, takes_rungs
from rules.game import State
from rules.tictactoe.state import FREE, LINES, MARKS, TicTacToeState

CENTRE = 4
CORNERS = (0, 2, 6, 8)
EDGES = (1, 3, 5, 7)


@dataclass(frozen=True)
class HumanLike:
    """An opponent that follows a casual player's habits, and sometimes forgets to block."""

    corner_prob: float = 0.9
    defence_prob: float = 0.9
    offense_prob: float = 0.05
    random_prob: float = 0.05

    def __post_init__(self) -> None:
        for name, chance in vars(self).items():
            if not isinstance(chance, int | float) or not 0 <= chance <= 1:
                raise ValueError(f"{name} must be from 0 to 1, not {chance!r}")
        if not math.isclose(sum(self._weights), 1, abs_tol=1e-6):
            raise ValueError("defence_prob, offense_prob and random_prob must add up to 1")

    @property
    def _weights(self) -> tuple[float, float, float]:
        return self.defence_prob, self.offense_prob, self.random_prob

    def choose(self, state: State, rng: Random) -> str:
        if not isinstance(state, TicTacToeState):
            raise ValueError("HumanLike plays only tictactoe")
        return str(rng.choice(self._candidates(state, rng)) + 1)

    def _candidates(self, state: TicTacToeState, rng: Random) -> list[int]:
        free = state.free_cells()
        mine, theirs = MARKS[state.to_move], MARKS[1 - state.to_move]
        if len(free) == 8 and state.cells[CENTRE] == theirs:
            return list(CORNERS if rng.random() < self.corner_prob else EDGES)
        if wins := _open_cells(state.cells, mine, 2):
            return wins
        attacks = _open_cells(state.cells, mine, 1) or free
        if blocks := _open_cells(state.cells, theirs, 2):
            return rng.choices((blocks, attacks, free), self._weights)[0]
        return attacks


def _open_cells(cells: str, mark: str, held: int) -> list[int]:
    """The free cells of lines that hold exactly `held` of this mark and nothing else."""
    found: set[int] = set()
    for line in LINES:
        free = [cell for cell in line if cells[cell] == FREE]
        if len(free) == 3 - held and sum(cells[cell] == mark for cell in line) == held:
            found.update(free)
    return sorted(found)


def _winning_cells(own: int, taken: int) -> list[int]:
    return [cell for cell in _MISSING[own] if not taken >> cell & 1]


_LINE_BITS = [sum(1 << cell for cell in line) for line in LINES]
_MISSING = [
    sorted({(line & ~own).bit_length() - 1 for line in _LINE_BITS if (line & own).bit_count() == 2})
    for own in range(512)
]


@cache
def _value(own: int, other: int) -> int:
    """1, 0 or -1 for the side to move under perfect play, in an unfinished or full board."""
    taken = own | other
    if _winning_cells(own, taken):
        return 1
    # A threat must be blocked, which keeps the tree small enough to solve at once.
    cells = _winning_cells(other, taken) or [cell for cell in range(9) if not taken >> cell & 1]
    best = -1 if cells else 0
    for cell in cells:
        best = max(best, -_value(other, own | 1 << cell))
        if best == 1:
            break
    return best


def move_value(state: TicTacToeState, cell: int) -> int:
    """1, 0 or -1: how the game ends for the mover after this move, under perfect play."""
    after = state.marked(cell)
    if after.completed_line(state.to_move):
        return 1
    own, other = (
        sum(1 << n for n, mark in enumerate(after.cells) if mark == MARKS[seat])
        for seat in (after.to_move, state.to_move)
    )
    return -_value(own, other)


def perfect_cells(state: TicTacToeState) -> list[int]:
    if wins := _open_cells(state.cells, MARKS[state.to_move], 2):
        return wins
    if blocks := _open_cells(state.cells, MARKS[1 - state.to_move], 2):
        return blocks
    if state.cells == FREE * 9:
        return state.free_cells()  # Every opening move draws.
    values = {cell: move_value(state, cell) for cell in state.free_cells()}
    return [cell for cell, value in values.items() if value == max(values.values())]


def _traps(state: TicTacToeState) -> int:
    """How many replies lose here. Anyone sees a direct threat, so that counts as none."""
    if state.outcome or _open_cells(state.cells, MARKS[1 - state.to_move], 2):
        return 0
    return sum(move_value(state, cell) < 0 for cell in state.free_cells())


@dataclass(frozen=True)
class _Style:
    """Each figure is a share of its moves. When it sees nothing better, it follows its habits."""

    habits: HumanLike = HumanLike()
    likes_edges: float = 0.0
    """It takes the cells that lie on the fewest lines for the best."""
    makes_forks: float = 0.0
    sees_forks: float = 0.0
    sets_traps: float = 0.0


_STYLES = {
    1: _Style(HumanLike(0.2, 0.35, 0.65, 0.0), likes_edges=1.0),
    2: _Style(HumanLike(0.5, 0.65, 0.35, 0.0), likes_edges=0.6),
    3: _Style(),
    4: _Style(makes_forks=0.9),
    5: _Style(HumanLike(0.9, 1.0, 0.0, 0.0), makes_forks=1.0, sees_forks=0.4),
    6: _Style(makes_forks=1.0, sees_forks=1.0),
    7: _Style(makes_forks=1.0, sees_forks=1.0, sets_traps=0.5),
    8: _Style(makes_forks=1.0, sees_forks=1.0, sets_traps=1.0),
}


@takes_rungs
def choose(state: TicTacToeState, level: Strength, rng: Random, _seconds: float | None) -> str:
    style, cells = _STYLES[rung_of(level)], perfect_cells(state)
    rng.shuffle(cells)
    is_won = move_value(state, cells[0]) > 0
    if rng.random() < (style.makes_forks if is_won else style.sees_forks):
        if rng.random() < style.sets_traps:
            cells.sort(key=lambda cell: -_traps(state.marked(cell)))
        return str(cells[0] + 1)
    is_quiet = not any(_open_cells(state.cells, mark, 2) for mark in MARKS)
    edges = [cell for cell in state.free_cells() if cell in EDGES]
    if is_quiet and edges and rng.random() < style.likes_edges:
        return str(rng.choice(edges) + 1)
    return style.habits.choose(state, rng)


def judge(state: TicTacToeState, played: str, _nodes: int) -> Judgement | None:
    better = perfect_cells(state)[0]
    actual, best = (Prospect.certain(move_value(state, cell)) for cell in (int(played) - 1, better))
    return compare(actual, best, str(better + 1))


def weigh(state: TicTacToeState, _nodes: int) -> Prospect:
    return Prospect.certain(move_value(state, perfect_cells(state)[0]))


def _solved(state: TicTacToeState, cell: int) -> Solved:
    lead, after = move_value(state, cell), state.marked(cell)
    if not lead:
        return Solved(0)
    if after.outcome:
        return Solved(lead, 1)
    replies = {str(reply): _solved(after, reply) for reply in perfect_cells(after)}
    return Solved(lead, 1 + (replies[best_of(replies)[0]].moves or 0))


def rank(state: TicTacToeState, count: int, _seconds: float) -> list[Candidate]:
    return ranked({str(cell + 1): _solved(state, cell) for cell in state.free_cells()})[:count]
