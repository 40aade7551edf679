"""The general search for more than two seats, in which each seat plays for its own place.

It is max^n: no seat is thought to be against any other, and none is known to be a person.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from rules.ai.budget import UNLIMITED, Budget
from rules.ai.judgement import Judgement, Prospect, compare, shares_of
from rules.ai.levels import Level
from rules.ai.lookahead import MAX_TURNS, after, listed_moves, winning_move
from rules.ai.playouts import ranked_by_playouts
from rules.game import State

Standings = Callable[[Any], Sequence[float]]
_Shares = tuple[float, ...]
"""For each seat, the share of its rivals that it can expect to finish ahead of."""


class _Style(NamedTuple):
    turns: int
    nodes: int
    carelessness: float
    """The share of moves that are made without looking."""


_STYLES = {
    1: _Style(1, 100, 0.5),
    2: _Style(2, 250, 0.3),
    3: _Style(3, 500, 0.1),
    4: _Style(4, 800, 0.07),
    5: _Style(5, 1200, 0.04),
    6: _Style(6, 2000, 0.02),
    7: _Style(8, 4000, 0.01),
    8: _Style(MAX_TURNS, 8000, 0.0),
}
# An extra move is cheaper than a turn, so that a run of them is followed, but never without end.
_TURN, _EXTRA_MOVE = 2, 1
_SLIPS = 0.3
"""The share of the others' moves that are expected to be any move, and not their best."""
_PRIDE = 0.001
"""The weight of the score at the end, so that a seat whose place is settled still takes points."""


@dataclass(frozen=True)
class TablePlayer:
    state: State
    seats: int
    standings: Standings | None

    def choose(self, rung: int, rng: Random, seconds: float | None) -> str:
        style, mover = _STYLES[rung], self.state.to_move
        moves = list(self.state.legal_moves())
        rng.shuffle(moves)
        # Only the expert grows stronger with time; for the others it is just a ceiling.
        nodes = UNLIMITED if seconds is not None and rung == Level.EXPERT.rung else style.nodes
        parts = 1 if self.standings else 2  # With nothing to go by, half is for random games.
        search = _Search(self, Budget(nodes // parts, seconds and seconds / parts))
        if win := winning_move(self.state):
            return win
        if rng.random() < style.carelessness:
            return moves[0]
        best = moves
        for values in search.deepening(moves, style.turns):
            top = max(shares[mover] for shares in values.values())
            best = [move for move, shares in values.items() if shares[mover] == top]
        if self.standings or search.is_exact or len(best) == 1:
            return best[0]
        budget = Budget(nodes // parts, seconds and seconds / parts)
        return ranked_by_playouts(self.state, best, budget, rng)[0]

    def judge(self, played: str, nodes: int) -> Judgement | None:
        """Nothing is forced where the others play for themselves, so a move only gives ground."""
        own = {move: shares[self.state.to_move] for move, shares in self._values(nodes).items()}
        better = max(own, key=own.__getitem__)
        return compare(Prospect(own[played], False), Prospect(own[better], False), better)

    def weigh(self, nodes: int) -> tuple[Prospect, ...]:
        shares = _chosen(list(self._values(nodes).values()), self.state.to_move)
        return tuple(Prospect(share, proven=False) for share in shares)

    def _values(self, nodes: int) -> dict[str, _Shares]:
        """Of every move, at the greatest depth to which all could be searched."""
        moves = self.state.legal_moves()
        search = _Search(self, Budget(nodes))
        whole = [each for each in search.deepening(moves, MAX_TURNS) if len(each) == len(moves)]
        return whole[-1] if whole else {move: search.glance(move) for move in moves}


class _Search:
    def __init__(self, player: TablePlayer, budget: Budget) -> None:
        self._root, self._seats, self._standings = player.state, player.seats, player.standings
        self._budget = budget
        self._clear_lead = self._lead_that_is_clear()
        self.is_exact = False
        """Whether every line has been followed to the end of the game."""

    def glance(self, move: str) -> _Shares:
        """The value of the move alone, with no move after it."""
        return self._value(self._root, move, 0)

    def deepening(self, moves: list[str], max_turns: int) -> Iterator[dict[str, _Shares]]:
        """The moves' values, ever deeper. The last may hold only the most promising moves."""
        for turns in range(1, max_turns + 1):
            values: dict[str, _Shares] = {}
            self.is_exact = True
            for move in moves:
                shares = self._value(self._root, move, turns * _TURN)
                if self._budget.spent:
                    self.is_exact = False
                    break
                values[move] = shares
            if values:
                yield values
            if self.is_exact or self._budget.spent:
                return
            moves = sorted(moves, key=lambda move: -values[move][self._root.to_move])

    def _value(self, state: State, move: str, depth: int) -> _Shares:
        self._budget.spend(1)
        reached = after(state, move)
        if (outcome := reached.outcome) is not None:
            both = zip(shares_of(outcome), self._estimate(reached), strict=True)
            return tuple(share + _PRIDE * (score - share) for share, score in both)
        depth -= _EXTRA_MOVE if reached.to_move == state.to_move else _TURN
        if depth <= 0 or self._budget.spent:
            self.is_exact = False
            return self._estimate(reached)
        values = []
        for reply in listed_moves(reached, self._budget):
            values.append(self._value(reached, reply, depth))
            if self._budget.spent:
                break
        chosen = _chosen(values, reached.to_move)
        if reached.to_move == self._root.to_move:
            return chosen
        both = zip(chosen, _mean(values), strict=True)
        return tuple(best + _SLIPS * (any_move - best) for best, any_move in both)

    def _estimate(self, state: State) -> _Shares:
        if self._standings is None:
            return (0.5,) * self._seats
        standings = self._standings(state)
        shares = [0.0] * self._seats
        for seat, own in enumerate(standings):
            for rival in range(seat):
                ahead = Prospect.likely(own - standings[rival], self._clear_lead).share
                shares[seat] += ahead
                shares[rival] += 1 - ahead
        return tuple(round(share / (self._seats - 1), 12) for share in shares)

    def _lead_that_is_clear(self) -> float:
        """Standings have no fixed scale, so a lead is measured by what one move can change."""
        if self._standings is None:
            return 1
        mover, reached = self._root.to_move, []
        for move in self._root.legal_moves()[:32]:
            reached.append(self._standings(after(self._root, move))[mover])
        return 3 * (max(reached) - min(reached) or 1)


def _chosen(values: list[_Shares], mover: int) -> _Shares:
    """Among moves that serve the mover equally, it is taken to favour nobody."""
    top = max(shares[mover] for shares in values)
    best = [shares for shares in values if shares[mover] == top]
    return best[0] if len(best) == 1 else _mean(best)


def _mean(values: list[_Shares]) -> _Shares:
    return tuple(map(fmean, zip(*values, strict=True)))
