"""Opponents and a reviewer for any game, made from nothing but its `State`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import attrgetter
from random import Random

from rules.ai.budget import UNLIMITED, Budget
from rules.ai.judgement import Judgement, Prospect, compare
from rules.ai.levels import Level, Strength, rung_of, takes_rungs
from rules.ai.lookahead import MAX_TURNS, PROVEN, Evaluation, Line, Lookahead, after, listed_moves
from rules.ai.multiplayer import Standings, TablePlayer
from rules.ai.playouts import ranked_by_playouts
from rules.game import State, View


@dataclass(frozen=True)
class _Style:
    turns: int
    """How far it looks with an evaluation."""
    nodes: int
    """For that search."""
    playout_nodes: int
    """For a game that has no evaluation."""
    noise: float
    """The most by which a move is overrated, as a share of the gap from worst move to best."""
    proofs: tuple[int, ...] = ()
    """The turns within which it looks for a forced win (odd) or loss (even), in this order."""
    proof_nodes: int = 0
    blur: float = 0.0
    """More noise, as a multiple of the gap among ordinary moves. A capture still stands out."""
    haste: float = 0.0
    """The share of moves for which it does not ask what the other side could do next."""


# A win in 3 is sought before a loss in 2: among hundreds of moves there are nodes for only one.
_STYLES = {
    1: _Style(2, 500, 0, noise=1.5, blur=200.0, haste=0.72),
    2: _Style(2, 500, 10, noise=1.5, blur=20.0, haste=0.27),
    3: _Style(2, 500, 50, noise=1.3, blur=5.0),
    4: _Style(2, 500, 300, noise=1.0, proofs=(1, 2), proof_nodes=500, blur=1.0),
    5: _Style(3, 600, 550, noise=1.2, proofs=(1, 3, 2), proof_nodes=1000),
    6: _Style(3, 1000, 1000, noise=0.7, proofs=(1, 3, 2, 4, 5), proof_nodes=2000),
    7: _Style(4, 2500, 2800, noise=0.4, proofs=(1, 3, 2, 4, 5), proof_nodes=3000),
    8: _Style(MAX_TURNS, 7000, 7000, 0.05, proofs=(1, 3, 2, 4, 5, 6, 7), proof_nodes=5000),
}
# When each stage must be over, as a share of the seconds. The rest is for the last look.
_PROOFS_END, _RANKING_END = 0.4, 0.9
_NODE_COST = 4
"""A node here costs about so many of an engine's, in which a review counts."""


@dataclass(frozen=True)
class GeneralPlayer:
    evaluate: Evaluation | None = None
    standings: Standings | None = None
    seats: Callable[[State], int] = lambda _state: 2

    @takes_rungs
    def choose(self, state: View, level: Strength, rng: Random, seconds: float | None) -> str:
        if table := self._at_table(state):
            return table.choose(rung_of(level), rng, seconds)
        style, moves = _STYLES[rung_of(level)], list(state.legal_moves())
        # Only the expert grows stronger with time; for the others it is just a ceiling.
        uses_all_time = seconds is not None and rung_of(level) == Level.EXPERT.rung
        in_time = Budget(UNLIMITED, seconds)
        plays_out = self._evaluation(state) is None
        ranking_nodes = style.playout_nodes if plays_out else style.nodes
        proving, ranking = (
            Budget(UNLIMITED if uses_all_time else nodes, seconds and seconds * share)
            for nodes, share in ((style.proof_nodes, _PROOFS_END), (ranking_nodes, _RANKING_END))
        )
        rng.shuffle(moves)
        # A view that hides something cannot be played on.
        if len(moves) == 1 or not isinstance(state, State):
            return moves[0]
        glancing = Lookahead(state, in_time)
        if win := next((move for move in moves if glancing.glance(move) > PROVEN), None):
            return win
        is_hasty = rng.random() < style.haste
        if is_hasty:
            style = replace(style, turns=1)
        # Found first, so that there is an answer if the time runs out.
        safe = None if is_hasty else _first_safe(state, moves, in_time)
        moves = _sifted(state, moves[moves.index(safe) :] if safe else moves, style, proving)
        if len(moves) > 1:
            moves = self._ranked(state, moves, style, ranking, rng)
        return (safe and (_first_safe(state, moves, in_time) or safe)) or moves[0]

    def judge(self, state: View, played: str, nodes: int) -> Judgement | None:
        if not isinstance(state, State):
            return None
        if table := self._at_table(state):
            return table.judge(played, nodes // _NODE_COST)
        # A tie goes to the move that was played.
        moves = sorted(state.legal_moves(), key=lambda move: move != played)
        nodes = max(nodes // _NODE_COST, (4 + len(moves) // 16) * len(moves))
        evaluate = self._evaluation(state)
        best = Lookahead(state, Budget(nodes), evaluate).best(moves, {}, MAX_TURNS)
        if best.move == played:
            return None
        # Estimates compare fairly only at one depth, but a proof may lie at any.
        turns = MAX_TURNS if best.exact else best.turns
        actual = Lookahead(state, Budget(nodes), evaluate).best([played], {}, turns)
        if not actual.turns:
            return None
        clear_lead = _clear_lead(state, moves, evaluate)
        return compare(_prospect(actual, clear_lead), _prospect(best, clear_lead), best.move)

    def weigh(self, state: View, nodes: int) -> Prospect | None:
        if not isinstance(state, State):
            return None
        if shares := self.weigh_seats(state, nodes):
            return shares[state.to_move]
        moves, evaluate = state.legal_moves(), self._evaluation(state)
        budget = Budget(max(nodes // _NODE_COST, 4 * len(moves)))
        best = Lookahead(state, budget, evaluate).best(moves, {}, MAX_TURNS)
        return _prospect(best, _clear_lead(state, moves, evaluate))

    def weigh_seats(self, state: View, nodes: int) -> tuple[Prospect, ...] | None:
        table = self._at_table(state)
        return table.weigh(nodes // _NODE_COST) if table else None

    def _at_table(self, state: View) -> TablePlayer | None:
        if not isinstance(state, State) or (seats := self.seats(state)) == 2:
            return None
        scores = None if state.scores is None else attrgetter("scores")
        return TablePlayer(state, seats, self.standings or scores)

    def _evaluation(self, state: View) -> Evaluation | None:
        return self.evaluate or (None if state.scores is None else _lead)

    def _ranked(
        self, state: State, moves: list[str], style: _Style, budget: Budget, rng: Random
    ) -> list[str]:
        evaluate = self._evaluation(state)
        if evaluate is None:
            return ranked_by_playouts(state, moves, budget, rng)
        search = Lookahead(state, budget, evaluate)
        values = {move: search.glance(move) for move in moves}
        ranked = sorted(values.values())
        ordinary = ranked[len(ranked) // 4 : len(ranked) - len(ranked) // 4]
        noise = style.noise * _spread(ranked) + style.blur * _spread(ordinary)
        bonuses = {move: rng.random() * noise for move in moves}
        moves = sorted(moves, key=lambda move: -values[move] - bonuses[move])
        best = search.best(moves, bonuses, style.turns).move
        return sorted(moves, key=lambda move: move != best)


def is_general(function: object) -> bool:
    """Whether a game's `choose` or `judge` is this one, and not its own."""
    return isinstance(getattr(function, "__self__", None), GeneralPlayer)


def _first_safe(state: State, moves: list[str], budget: Budget) -> str | None:
    """The first move that neither loses nor lets the other side win with its next one."""
    mover, threat = state.to_move, None
    for move in moves:
        if budget.spend(1):
            return None
        reached = after(state, move)
        if (outcome := reached.outcome) is not None:
            if outcome.winner != 1 - mover:
                return move
            continue
        if reached.to_move == mover:
            return move
        # The reply that beat the last move most likely beats this one too.
        for reply in sorted(listed_moves(reached, budget), key=lambda reply: reply != threat):
            if budget.spend(1):
                return None
            outcome = after(reached, reply).outcome
            if outcome is not None and outcome.winner == 1 - mover:
                threat = reply
                break
        else:
            return move
    return None


def _sifted(state: State, moves: list[str], style: _Style, budget: Budget) -> list[str]:
    """A move that forces a win, or else those that hold out longest."""
    search = Lookahead(state, budget)
    for turns in style.proofs:
        if len(moves) == 1 or budget.spent:
            break
        if turns % 2:
            if win := next((move for move in moves if search.wins(move, turns)), None):
                return [win]
        elif holding := [move for move in moves if not search.loses(move, turns)]:
            moves = holding
        else:
            break
    return moves


def _lead(state: State) -> float:
    scores = state.scores or (0, 0)
    return scores[state.to_move] - scores[1 - state.to_move]


def _clear_lead(state: State, moves: list[str], evaluate: Evaluation | None) -> float:
    """An evaluation has no fixed scale, so a lead is measured by what one move can change."""
    glancing = Lookahead(state, Budget(UNLIMITED), evaluate)
    return 3 * (_spread([glancing.glance(move) for move in moves]) or 1)


def _spread(values: list[float]) -> float:
    estimates = [value for value in values if abs(value) < PROVEN]
    return max(estimates, default=0) - min(estimates, default=0)


def _prospect(line: Line, clear_lead: float) -> Prospect:
    if line.exact or abs(line.value) > PROVEN:
        return Prospect.certain(round(line.value))
    return Prospect.likely(line.value, clear_lead)
