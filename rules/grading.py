"""How bad each mistake was, and how accurately each seat played."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from rules.ai.judgement import SERIOUS, Judgement, Prospect, Verdict
from rules.game import State
from rules.registry import game_of
from rules.review import NODES_FOR_A_SUSPECT, MoveJudge, usual_effort


class Grade(IntEnum):
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3


class Accuracy(NamedTuple):
    percent: int
    turns: int
    """How many turns it rests on: those in which there was a way to go wrong."""

    @property
    def is_telling(self) -> bool:
        """Over fewer turns, a player who moves at random gets 100% too often."""
        return self.turns >= _FEWEST_TURNS


_LEAST_COSTS = {Grade.BLUNDER: SERIOUS, Grade.MISTAKE: 0.1, Grade.INACCURACY: 0.05}
_POINTS = {Grade.INACCURACY: 60, Grade.MISTAKE: 25, Grade.BLUNDER: 0}
_BEST, _SECOND_BEST = 100, 80
"""The points for a move that is no mistake. Without the second, all strong players would tie."""
_FEWEST_TURNS = 5
_DECIDED = 0.9
_WOUNDED_SHIP_LEFT = 0.3


def grade_of(fault: Judgement) -> Grade | None:
    """None for a move that is about as good as the best."""
    if fault.verdict is Verdict.LONG_SHOT:  # One wasted shot never throws a game away.
        return Grade.MISTAKE if fault.cost > _WOUNDED_SHIP_LEFT else Grade.INACCURACY
    return _grade_for(fault.cost)


def _grade_for(cost: float) -> Grade | None:
    return next((grade for grade, least in _LEAST_COSTS.items() if cost >= least), None)


def puts_right(state: State, mistake: str, move: str) -> bool:
    """Whether a legal move is about as good as the best, and better than the mistake.

    It takes as close a look as a review gives to any move.
    """
    view, nodes = state.view(state.to_move), usual_effort(state) * NODES_FOR_A_SUSPECT
    judge = game_of(state).judge
    if (fault := judge(view, move, nodes)) is None:
        return True
    if grade_of(fault):
        return False
    # A turning point is named however little it cost, so a cheap move may still be no better.
    before = judge(view, mistake, nodes)
    return before is None or fault.cost < before.cost


class Grader:
    """`chances` has a line for each seat, if the game can be weighed."""

    def __init__(self, judge: MoveJudge, chances: Sequence[Sequence[Prospect]]) -> None:
        self._judge, self._chances = judge, chances
        judge.look_again()
        turning = judge.turning_points()
        self.grades = {
            number: grade_of(fault) or Grade.INACCURACY
            for number, fault in sorted(judge.faults.items())
            if fault.cost >= self._least_cost(number) or number in turning
        }
        """The mistakes by their numbers, in order."""

    def heed(self, chart: Sequence[Sequence[Prospect]]) -> None:
        """Hindsight can show a longer fall than the judge saw, and the grade must not belie it."""
        for number, grade in self.grades.items():
            before, after = chart[self._judge.seat_of(number)][number - 1 : number + 1]
            self.grades[number] = max(grade, _grade_for(before.share - after.share) or grade)

    def accuracies(self, seats: int) -> tuple[Accuracy | None, ...]:
        judge = self._judge
        points: list[list[int]] = [[] for _ in range(seats)]
        # A turn counts once, or a long chain of boxes would outweigh the mistake that ends it.
        for seat, moves in groupby(judge.numbers, judge.seat_of):
            turn = list(moves)
            choices = (judge.could_have_cost(n, self._least_cost(n)) for n in {turn[0], turn[-1]})
            if self.grades.keys() & turn or any(choices):
                points[seat].append(min(map(self._points_for, turn)))
        return tuple(Accuracy(round(fmean(own)), len(own)) if own else None for own in points)

    def _is_decided(self, number: int) -> bool:
        if not self._chances:
            return False
        share = self._chances[self._judge.seat_of(number)][number - 1].share
        return max(share, 1 - share) >= _DECIDED

    def _least_cost(self, number: int) -> float:
        """Once a game is decided, only what would change that counts."""
        return _LEAST_COSTS[Grade.BLUNDER if self._is_decided(number) else Grade.INACCURACY]

    def _points_for(self, number: int) -> int:
        if number in self.grades:
            return _POINTS[self.grades[number]]
        is_second = number in self._judge.faults and not self._is_decided(number)
        return _SECOND_BEST if is_second else _BEST
