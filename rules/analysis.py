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

__all__ = ["Analysis", "Mistake", "analyse", "share_for"]

_MOST_WEIGHED = 160
"""In a longer game the positions in between are read off the line."""
_MOST_JUDGED = 320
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
    tallies: tuple[tuple[int, ...], ...] = ()
    """The scores, in a game whose chances cannot be weighed."""

    @property
    def curve(self) -> list[float]:
        """From 1 where seat 0 stands best, to 0 where seat 1 does."""
        leads = [first - second for first, second in self.tallies]
        widest = max([1, *map(abs, leads)])
        return [chance.share for chance in self.chances] or [(1 + n / widest) / 2 for n in leads]


def share_for(seat: Seat, chance: Prospect) -> Prospect:
    """Turns seat 0's chance into that seat's, and back."""
    return Prospect(1 - chance.share, chance.proven) if seat else chance


def analyse(start: State, moves: Sequence[str], effort: int | None = None) -> Analysis:
    """Its chances fall at each turning point. Up to 320 moves, those are the ones of `review`."""
    work = effort or usual_effort(start)
    states = list(accumulate(moves, State.play, initial=start))
    known = _sampled(states, work)
    costs = costed_review(start, moves, work, _liveliest(known))
    mistakes = tuple(Mistake(p, _sequel(states[p.number], p.seat)) for p in costs)
    if known:
        turning = [point.number for point in costs]
        chances = _joined(known | _around_turns(states, turning, work))
        if not game_of(start).has_secrets:  # With secrets, a lucky move can better one's chances.
            chances = _steadied(chances, turning)
            _apply_hindsight(chances, states, costs)
        return Analysis(mistakes, tuple(Prospect(round(c.share, 3), c.proven) for c in chances))
    tallies = [state.view(None).scores for state in states]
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


def _sampled(states: Sequence[State], work: int) -> dict[int, Prospect]:
    """Seat 0's chances, by the number of moves made. Empty if the game cannot be weighed."""
    last = len(states) - 1
    sample = [*range(0, last, math.ceil(len(states) / _MOST_WEIGHED)), last]
    nodes = work * NODES_FOR_THE_GAME // max(len(sample), 10)
    known = {index: chance for index in sample if (chance := _weigh(states[index], nodes))}
    return known if len(known) == len(sample) else {}


def _liveliest(known: Mapping[int, Prospect]) -> list[int]:
    """The moves to judge: in a long game, those of the stretches where the chances moved most."""
    stretches = sorted(pairwise(known), key=lambda s: -abs(known[s[1]].share - known[s[0]].share))
    numbers = [number for left, right in stretches for number in range(left + 1, right + 1)]
    return sorted(numbers[:_MOST_JUDGED])


def _around_turns(
    states: Sequence[State], turning: Sequence[int], work: int
) -> dict[int, Prospect]:
    """It follows a proof onwards, since a glance would lose it and the line would spring back."""
    known: dict[int, Prospect] = {}
    for number in turning:
        for index in range(number - 1, min(number + _MOST_PROOFS_FOLLOWED, len(states))):
            if chance := known.get(index) or _weigh(states[index], work * NODES_FOR_A_SUSPECT):
                known[index] = chance
            if index >= number and not (chance and chance.proven):
                break
    return known


def _joined(known: Mapping[int, Prospect]) -> list[Prospect]:
    chances = []
    for (left, before), (right, after) in pairwise(sorted(known.items())):
        slope = (after.share - before.share) / (right - left)
        chances += [before, *(_estimate(before.share + slope * n) for n in range(1, right - left))]
    return [*chances, known[max(known)]]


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
            before, after = _as_judged(point.verdict, costs[point], before, after)
        elif after.share > before.share and not before.proven:
            before = after if after == Prospect.certain(1) else _estimate(after.share)
        chances[number - 1 : number + 1] = share_for(seat, before), share_for(seat, after)


def _as_judged(
    verdict: Verdict, cost: float, before: Prospect, after: Prospect
) -> tuple[Prospect, Prospect]:
    """The mover's chances on either side of a mistake, brought into line with its verdict."""
    if verdict is Verdict.MISSED_WIN:
        return Prospect.certain(1), Prospect.certain(-1 if cost > 0.5 else 0)
    if verdict is Verdict.ALLOWED_LOSS:
        return before if before.share else _estimate(cost), Prospect.certain(-1)
    # The cost is a rough figure, so it is used only where the two estimates show no clear fall.
    fall = min(cost, before.share / 2)
    if before.share - after.share >= fall / 2:
        return before, after
    if not after.proven:
        return before, _estimate(before.share - fall)
    return before if before.proven else _estimate(after.share + fall), after
