"""All that a review shows: every mistake, each seat's accuracy, and how the game stood."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from random import Random

from rules.ai.judgement import Prospect, Verdict, shares_of
from rules.ai.levels import Level
from rules.game import Seat, State
from rules.grading import Accuracy, Grade, Grader
from rules.registry import game_of
from rules.review import (
    NODES_FOR_A_SUSPECT,
    NODES_FOR_THE_GAME,
    MoveJudge,
    TurningPoint,
    usual_effort,
)

__all__ = ["Accuracy", "Analysis", "Grade", "Mistake", "analyse", "share_for"]

_MOST_WEIGHED = 160
"""In a longer game the positions in between are read off the line."""
_MOST_JUDGED = 320
_MOST_PROOFS_FOLLOWED = 8
_LONGEST_SEQUEL = 10
_QUICK_RUNG = 7
_LEAST_DOUBT = 0.02

_Known = dict[int, tuple[Prospect, ...]]
"""Each seat's chances, by the number of moves made."""


@dataclass(frozen=True)
class Mistake:
    point: TurningPoint
    sequel: tuple[str, ...]
    """How the AI would go on after it: any more moves of that turn, then the others' turns."""
    grade: Grade


@dataclass(frozen=True)
class Analysis:
    """`chances` or else `tallies` has an entry for the start and for each move, if any does."""

    mistakes: tuple[Mistake, ...]
    chances: tuple[Prospect, ...] = ()
    """Those of seat 0."""
    tallies: tuple[tuple[int, ...], ...] = ()
    """The scores, in a game whose chances cannot be weighed."""
    table_chances: tuple[tuple[Prospect, ...], ...] = ()
    """With more than two seats, each seat's: the share of its rivals that it can expect to beat."""
    accuracies: tuple[Accuracy | None, ...] = ()
    """Each seat's. None if it had no turn that mattered."""

    def count(self, seat: Seat, grade: Grade) -> int:
        return sum((m.point.seat, m.grade) == (seat, grade) for m in self.mistakes)

    def chance_of(self, seat: Seat, number: int) -> Prospect:
        """After so many moves, in a game that has `chances`."""
        if self.table_chances:
            return self.table_chances[number][seat]
        return share_for(seat, self.chances[number])

    @property
    def curves(self) -> list[list[float]]:
        """For each seat, how it stood after each move: from 1 at best to 0 at worst."""
        if self.chances:
            seats = len(self.table_chances[0]) if self.table_chances else 2
            moves = range(len(self.chances))
            return [[self.chance_of(seat, n).share for n in moves] for seat in range(seats)]
        leads = [[len(tally) * own - sum(tally) for own in tally] for tally in self.tallies]
        widest = max([1, *(abs(lead) for each in leads for lead in each)])
        return [[(1 + lead / widest) / 2 for lead in seat] for seat in zip(*leads, strict=True)]

    @property
    def curve(self) -> list[float]:
        """Seat 0's."""
        return next(iter(self.curves), [])


def share_for(seat: Seat, chance: Prospect) -> Prospect:
    """Turns seat 0's chance into that seat's, and back, in a game for two."""
    return Prospect(1 - chance.share, chance.proven) if seat else chance


def analyse(start: State, moves: Sequence[str], effort: int | None = None) -> Analysis:
    """Its chances fall at each mistake. Up to 320 moves, those include the ones of `review`."""
    work = effort or usual_effort(start)
    states = list(accumulate(moves, State.play, initial=start))
    known = _sampled(states, work)
    judge = MoveJudge(start, moves, work, _liveliest(known))
    game, grader = game_of(start), Grader(judge, _lines(known))
    costs = {judge.point(number): judge.faults[number].cost for number in grader.grades}
    worst = judge.turning_points()
    lines = _lines(known | _around_turns(states, worst, work)) if known else []
    if lines and not game.has_secrets:  # With secrets, a lucky move can better one's chances.
        lines = _corrected(lines, states, costs)
        grader.heed(lines)
    mistakes = tuple(
        Mistake(p, _sequel(states[p.number], p.seat, p.number in worst), grader.grades[p.number])
        for p in costs
    )
    accuracies = grader.accuracies(game.seats(start))
    if not lines:
        scores = [state.view(None).scores for state in states]
        tallies = tuple(filter(None, scores)) if all(scores) else ()
        return Analysis(mistakes, tallies=tallies, accuracies=accuracies)
    rounded = [tuple(Prospect(round(c.share, 3), c.proven) for c in line) for line in lines]
    at_table = tuple(zip(*rounded, strict=True)) if len(lines) > 2 else ()
    return Analysis(mistakes, rounded[0], table_chances=at_table, accuracies=accuracies)


def _sequel(state: State, mover: Seat, is_turning_point: bool) -> tuple[str, ...]:
    """Empty in a game with secrets, where it would show what nobody could foresee."""
    game, rng, moves, is_answered = game_of(state), Random(0), list[str](), False
    while not game.has_secrets and not state.outcome and len(moves) < _LONGEST_SEQUEL:
        if state.to_move == mover and is_answered:
            break
        rung = (
            Level.HARD.rung
            if is_answered
            else (Level.EXPERT.rung if is_turning_point else _QUICK_RUNG)
        )
        is_answered = state.to_move != mover
        step = state.step(game.choose_at(state.view(state.to_move), rung, rng, None))
        state = step.state
        moves.append(step.move)
    return tuple(moves) if is_answered else ()


def chances_of(state: State, nodes: int) -> tuple[Prospect, ...]:
    """Each seat's chances. Empty if the game cannot tell."""
    if outcome := state.outcome:
        return tuple(Prospect(share, proven=True) for share in shares_of(outcome))
    game, view = game_of(state), state.view(state.to_move)
    if game.seats(state) > 2:
        return tuple(game.weigh_seats(view, nodes) or ())
    if (own := game.weigh(view, nodes)) is None:
        return ()
    other = share_for(1, own)
    return (other, own) if state.to_move else (own, other)


def _sampled(states: Sequence[State], work: int) -> _Known:
    """Empty if the game cannot be weighed."""
    last = len(states) - 1
    sample = [*range(0, last, math.ceil(len(states) / _MOST_WEIGHED)), last]
    nodes = work * NODES_FOR_THE_GAME // max(len(sample), 10)
    known = {index: chance for index in sample if (chance := chances_of(states[index], nodes))}
    return known if len(known) == len(sample) else {}


def _liveliest(known: _Known) -> list[int]:
    """The moves to judge: in a long game, those of the stretches where the chances moved most."""

    def swing(stretch: tuple[int, int]) -> float:
        ends = zip(known[stretch[0]], known[stretch[1]], strict=True)
        return max(abs(after.share - before.share) for before, after in ends)

    stretches = sorted(pairwise(known), key=swing, reverse=True)
    numbers = [number for left, right in stretches for number in range(left + 1, right + 1)]
    return sorted(numbers[:_MOST_JUDGED])


def _around_turns(states: Sequence[State], turning: Sequence[int], work: int) -> _Known:
    """It follows a proof onwards, since a glance would lose it and the line would spring back."""
    known: _Known = {}
    for number in turning:
        for index in range(number - 1, min(number + _MOST_PROOFS_FOLLOWED, len(states))):
            if chance := known.get(index) or chances_of(states[index], work * NODES_FOR_A_SUSPECT):
                known[index] = chance
            if index >= number and not (chance and chance[0].proven):
                break
    return known


def _lines(known: _Known) -> list[list[Prospect]]:
    """For each seat, its chance at the start and after every move."""
    seats = range(len(known.get(0, ())))
    return [_joined({number: known[number][seat] for number in known}) for seat in seats]


def _joined(known: Mapping[int, Prospect]) -> list[Prospect]:
    chances = []
    for (left, before), (right, after) in pairwise(sorted(known.items())):
        slope = (after.share - before.share) / (right - left)
        chances += [before, *(_estimate(before.share + slope * n) for n in range(1, right - left))]
    return [*chances, known[max(known)]]


def _estimate(share: float) -> Prospect:
    return Prospect(min(max(share, _LEAST_DOUBT), 1 - _LEAST_DOUBT), proven=False)


def _corrected(
    lines: list[list[Prospect]], states: Sequence[State], costs: Mapping[TurningPoint, float]
) -> list[list[Prospect]]:
    lines = [_steadied(line, [point.number for point in costs]) for line in lines]
    if len(lines) > 2:
        _apply_verdicts(lines, costs)
        return lines
    _apply_hindsight(lines[0], states, costs)
    return [lines[0], [share_for(1, chance) for chance in lines[0]]]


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
            is_settled = number + 1 in points
            before, after = _as_judged(point.verdict, costs[point], before, after, is_settled)
        elif after.share > before.share and not before.proven:
            before = after if after == Prospect.certain(1) else _estimate(after.share)
        chances[number - 1 : number + 1] = share_for(seat, before), share_for(seat, after)


def _apply_verdicts(lines: list[list[Prospect]], costs: Mapping[TurningPoint, float]) -> None:
    """At a table, a mistake lowers the line of the seat that made it."""
    for point, cost in costs.items():
        line, around = lines[point.seat], slice(point.number - 1, point.number + 1)
        before, after = line[around]
        line[around] = _as_judged(point.verdict, cost, before, after)


def _as_judged(
    verdict: Verdict, cost: float, before: Prospect, after: Prospect, is_settled: bool = False
) -> tuple[Prospect, Prospect]:
    """The mover's chances on either side of a mistake, brought into line with its verdict.

    If `after` `is_settled`, another mistake starts there, and moving it would make that look worse.
    """
    if verdict is Verdict.MISSED_WIN:
        return Prospect.certain(1), Prospect.certain(-1 if cost > 0.5 else 0)
    if verdict is Verdict.ALLOWED_LOSS:
        return before if before.share else _estimate(cost), Prospect.certain(-1)
    # The cost is a rough figure, so it is used only where the two estimates show no clear fall.
    fall = min(cost, before.share / 2)
    if before.share - after.share >= fall / 2:
        return before, after
    can_rise = not before.proven and after.share + fall < 1
    if not (after.proven or (is_settled and can_rise)):
        return before, _estimate(before.share - fall)
    return before if before.proven else _estimate(after.share + fall), after
