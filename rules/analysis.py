"""All that a review shows: how the game stood after each move, and what each mistake allowed."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from random import Random

from rules.ai.judgement import Prospect, Verdict
from rules.ai.levels import Level
from rules.game import Seat, State
from rules.registry import game_of
from rules.review import (
    NODES_FOR_A_SUSPECT,
    NODES_FOR_THE_GAME,
    TurningPoint,
    costed_review,
    usual_effort,
)
from rules.tally import Tally, tally

__all__ = ["Analysis", "Mistake", "analyse", "share_for"]

_MOST_WEIGHED = 160
"""In a longer game the positions in between are read off the line."""
_MOST_PROOFS_FOLLOWED = 8
_LONGEST_SEQUEL = 10
_LEAST_DOUBT = 0.02


@dataclass(frozen=True)
class Mistake:
    point: TurningPoint
    sequel: tuple[str, ...]
    """How the AI would go on after it: any more moves of that turn, then the other side's turn."""


@dataclass(frozen=True)
class Analysis:
    """`chances` or else `tallies` has an entry for the start and for each move, if any does."""

    mistakes: tuple[Mistake, ...]
    chances: tuple[Prospect, ...] = ()
    """Those of seat 0."""
    tallies: tuple[Tally, ...] = ()

    @property
    def curve(self) -> list[float]:
        """From 1 where seat 0 stands best, to 0 where seat 1 does."""
        leads = [first - second for _unit, (first, second) in self.tallies]
        widest = max([1, *map(abs, leads)])
        return [chance.share for chance in self.chances] or [(1 + n / widest) / 2 for n in leads]


def share_for(seat: Seat, chance: Prospect) -> Prospect:
    """Turns seat 0's chance into that seat's, and back."""
    return Prospect(1 - chance.share, chance.proven) if seat else chance


def analyse(start: State, moves: Sequence[str], effort: int | None = None) -> Analysis:
    """Its turning points are those of `review`, and its chances fall at each of them."""
    work = effort or usual_effort(start)
    costs = costed_review(start, moves, work)
    states = list(accumulate(moves, State.play, initial=start))
    mistakes = tuple(Mistake(p, _sequel(states[p.number], p.seat)) for p in costs)
    turning = [point.number for point in costs]
    if chances := _weighed(states, turning, work):
        if not game_of(start).has_secrets:  # With secrets, a lucky move can better one's chances.
            chances = _steadied(chances, turning)
            _apply_hindsight(chances, states, costs)
        return Analysis(mistakes, tuple(Prospect(round(c.share, 3), c.proven) for c in chances))
    tallies = [tally(state.view(None)) for state in states]
    return Analysis(mistakes, tallies=tuple(filter(None, tallies)) if all(tallies) else ())


def _sequel(state: State, mover: Seat) -> tuple[str, ...]:
    """Empty in a game with secrets, where it would show what nobody could foresee."""
    game, rng, moves, is_answered = game_of(state), Random(0), list[str](), False
    while not game.has_secrets and not state.outcome and len(moves) < _LONGEST_SEQUEL:
        if state.to_move == mover and is_answered:
            break
        level = Level.HARD if is_answered else Level.EXPERT
        is_answered = state.to_move != mover
        step = state.step(game.choose(state.view(state.to_move), level, rng, None))
        state = step.state
        moves.append(step.move)
    return tuple(moves) if is_answered else ()


def _weigh(state: State, nodes: int) -> Prospect | None:
    if outcome := state.outcome:
        return Prospect.certain(0 if outcome.winner is None else 1 - 2 * outcome.winner)
    chance = game_of(state).weigh(state.view(state.to_move), nodes)
    return chance and share_for(state.to_move, chance)


def _weighed(states: Sequence[State], turning: Sequence[int], work: int) -> list[Prospect]:
    """Empty if the game cannot be weighed."""
    last = len(states) - 1
    sample = {*range(0, last, math.ceil(len(states) / _MOST_WEIGHED)), last}
    nodes, known = work * NODES_FOR_THE_GAME // max(len(sample), 10), dict[int, Prospect]()
    for number in turning:
        # A glance would lose a proof that a close look found, and the line would spring back.
        for index in range(number - 1, min(number + _MOST_PROOFS_FOLLOWED, last) + 1):
            if not (
                chance := known.get(index) or _weigh(states[index], work * NODES_FOR_A_SUSPECT)
            ):
                return []
            known[index] = chance
            if index >= number and not chance.proven:
                break
    for index in sample - known.keys():
        if not (chance := _weigh(states[index], nodes)):
            return []
        known[index] = chance
    chances = []
    for (left, before), (right, after) in pairwise(sorted(known.items())):
        slope = (after.share - before.share) / (right - left)
        chances += [before, *(_estimate(before.share + slope * n) for n in range(1, right - left))]
    return [*chances, known[last]]


def _estimate(share: float) -> Prospect:
    return Prospect(min(max(share, _LEAST_DOUBT), 1 - _LEAST_DOUBT), proven=False)


def _steadied(chances: Sequence[Prospect], turning: Sequence[int]) -> list[Prospect]:
    """A short search favours the two sides by turns, so an estimate leans on its neighbours."""
    steady = list(chances)
    for index in range(1, len(chances) - 1):
        before, own, after = chances[index - 1 : index + 2]
        if not (before.proven or own.proven or after.proven or {index, index + 1} & {*turning}):
            steady[index] = _estimate((before.share + 2 * own.share + after.share) / 4)
    return steady


def _apply_hindsight(
    chances: list[Prospect], states: Sequence[State], costs: Mapping[TurningPoint, float]
) -> None:
    """A position was at least as good for its mover as the one that they reached from it."""
    points = {point.number: point for point in costs}
    for number in range(len(states) - 1, 0, -1):
        seat = states[number - 1].to_move
        before, after = (share_for(seat, chances[index]) for index in (number - 1, number))
        if point := points.get(number):
            before, after = _around(point.verdict, costs[point], before, after)
        elif after.share > before.share and not before.proven:
            before = after if after == Prospect.certain(1) else _estimate(after.share)
        chances[number - 1 : number + 1] = share_for(seat, before), share_for(seat, after)


def _around(
    verdict: Verdict, cost: float, before: Prospect, after: Prospect
) -> tuple[Prospect, Prospect]:
    """The mover's chances on either side of a mistake, brought into line with its verdict."""
    if verdict is Verdict.MISSED_WIN:
        return Prospect.certain(1), Prospect.certain(-1 if cost > 0.5 else 0)
    if verdict is Verdict.ALLOWED_LOSS:
        return before if before.share >= cost else _estimate(cost), Prospect.certain(-1)
    if not before.proven:
        before = _estimate(max(before.share, after.share + cost))
    if not after.proven:
        after = _estimate(min(after.share, before.share - cost))
    return before, after
