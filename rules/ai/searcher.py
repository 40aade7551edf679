"""Turns a game's engine and a table of styles into its opponents and its reviewer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, TypeVar

from rules.ai.budget import UNLIMITED, Budget
from rules.ai.endgame import Endgame, best_of, judged, ranked, weighed
from rules.ai.judgement import Candidate, Judgement, Prospect, compare
from rules.ai.levels import Level, Strength, level_for, rung_of, strength_at, takes_rungs
from rules.ai.lookahead import winning_move
from rules.ai.ranking import deepened, winners_moves
from rules.ai.search import MAX_DEPTH, PROVEN, WIN, Engine, Found, Search
from rules.game import State

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Style:
    depth: int = MAX_DEPTH
    nodes: int = 50_000
    noise: int = 0
    """The most by which a move may be overrated, in the engine's units. It varies the games."""
    settles: bool = True
    """Whether it follows an exchange to its end."""
    haste: float = 0.0
    """The share of moves for which it does not ask what the other side could do next."""


@dataclass(frozen=True)
class Searcher(Generic[S]):
    engine: Callable[[S], Engine]
    write: Callable[[S, int], str]
    styles: Mapping[Strength, Style]
    """One for each named level. A rung that has none takes turns with those around it."""
    clear_lead: int
    """The score at which a side wins about three games in four."""
    endgame: Callable[[S], Endgame | None] = lambda _state: None
    """Every move's exact result, where that is known. Of the rungs only the expert asks."""
    counts_moves: bool = True
    """Whether turns alternate, and the engine calls a game decided only when it is over."""

    @takes_rungs
    def choose(self, state: S, level: Strength, rng: Random, seconds: float | None) -> str:
        rung = rung_of(level)
        style = self.styles.get(strength_at(rung)) or self.styles[level_for(rung, rng)]
        # Only the expert grows stronger with time; for the others it is just a ceiling.
        uses_all_time = seconds is not None and rung == Level.EXPERT.rung
        budget = Budget(UNLIMITED if uses_all_time else style.nodes, seconds)
        engine = self.engine(state)
        moves = engine.moves()
        rng.shuffle(moves)
        if rung == Level.EXPERT.rung and (endgame := self.endgame(state)):
            best = best_of(endgame)
            if endgame[best[0]].lead:
                return winning_move(state) or rng.choice(best)
            # Among the moves that draw, the search finds one that asks questions.
            moves = [move for move in moves if self.write(state, move) in best]
        if len(moves) == 1:
            return self.write(state, moves[0])
        bonuses = {move: rng.randint(0, style.noise) for move in moves}
        if style.haste and rng.random() < style.haste:
            style = replace(style, depth=1, settles=False)
        found = Search(engine, budget, style.settles).best(moves, bonuses, style.depth)
        # To an engine a game that is decided may be as good as over, but people want it ended.
        finish = winning_move(state) if found.score > PROVEN else None
        return finish or self.write(state, found.move)

    def judge(self, state: S, played: str, nodes: int) -> Judgement | None:
        if endgame := self.endgame(state):
            return judged(endgame, played)
        engine = self.engine(state)
        moves = engine.moves()
        move = next(move for move in moves if self.write(state, move) == played)
        moves.sort(key=lambda other: other != move)  # A tie goes to the move that was played.
        best = Search(engine, Budget(nodes)).best(moves, {}, MAX_DEPTH)
        if best.move == move:
            return None
        # Estimates compare fairly only at one depth, but a proof may lie at any.
        depth = MAX_DEPTH if best.exact else best.depth
        actual = Search(engine, Budget(nodes)).best([move], {}, depth)
        if not actual.depth:
            return None
        return compare(self._prospect(actual), self._prospect(best), self.write(state, best.move))

    def weigh(self, state: S, nodes: int) -> Prospect:
        if endgame := self.endgame(state):
            return weighed(endgame)
        engine = self.engine(state)
        return self._prospect(Search(engine, Budget(nodes)).best(engine.moves(), {}, MAX_DEPTH))

    def rank(self, state: S, count: int, seconds: float) -> list[Candidate]:
        budget = Budget(UNLIMITED, seconds)
        if endgame := self.endgame(state):
            return ranked(endgame)[:count]
        engine = self.engine(state)
        search = Search(engine, budget)
        moves = {self.write(state, move): move for move in engine.moves()}

        def best(among: list[str], depth: int) -> Candidate:
            found = search.best([moves[move] for move in among], {}, depth)
            is_counted = self.counts_moves and abs(found.score) > PROVEN
            ends_in = winners_moves(found.score, WIN - abs(found.score) + 1) if is_counted else None
            return Candidate(self.write(state, found.move), self._prospect(found), ends_in)

        return deepened(best, list(moves), count, budget, MAX_DEPTH)

    def _prospect(self, found: Found) -> Prospect:
        if found.exact or abs(found.score) > PROVEN:
            return Prospect.certain(found.score)
        return Prospect.likely(found.score, self.clear_lead)
