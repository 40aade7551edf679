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


_LEAST_COSTS = {Grade.BLUNDER: SERIOUS, Grade.MISTAKE: 0.1, Grade.INACCURACY: 0.05}
_POINTS = {Grade.INACCURACY: 60, Grade.MISTAKE: 25, Grade.BLUNDER: 0}
_BEST, _SECOND_BEST = 100, 80
"""The points for a move that is no mistake. Without the second, all strong players would tie."""
_DECIDED = 0.9
_WOUNDED_SHIP_LEFT = 0.3


def grade_of(fault: Judgement) -> Grade | None:
    """None for a move that is about as good as the best."""
    if fault.verdict is Verdict.LONG_SHOT:  # One wasted shot never throws a game away.
        return Grade.MISTAKE if fault.cost > _WOUNDED_SHIP_LEFT else Grade.INACCURACY
    return next((grade for grade, least in _LEAST_COSTS.items() if fault.cost >= least), None)


def grade_move(state: State, move: str) -> Grade | None:
    """For one legal move, with as close a look as a review gives to any."""
    nodes = usual_effort(state) * NODES_FOR_A_SUSPECT
    fault = game_of(state).judge(state.view(state.to_move), move, nodes)
    return grade_of(fault) if fault else None


def grade_game(
    judge: MoveJudge, seats: int, chances: Sequence[Sequence[Prospect]]
) -> tuple[dict[int, Grade], tuple[Accuracy | None, ...]]:
    """The mistakes by their numbers, in order, and each seat's accuracy.

    `chances` has a line for each seat, if the game can be weighed.
    """

    def is_decided(number: int) -> bool:
        share = chances[judge.seat_of(number)][number - 1].share if chances else 0.5
        return max(share, 1 - share) >= _DECIDED

    def least_cost(number: int) -> float:
        """Once a game is decided, only what would change that counts."""
        return _LEAST_COSTS[Grade.BLUNDER if is_decided(number) else Grade.INACCURACY]

    def points_for(number: int) -> int:
        if number in grades:
            return _POINTS[grades[number]]
        return _SECOND_BEST if number in judge.faults and not is_decided(number) else _BEST

    judge.look_again()
    turning = judge.turning_points()
    grades = {
        number: grade_of(fault) or Grade.INACCURACY
        for number, fault in sorted(judge.faults.items())
        if fault.cost >= least_cost(number) or number in turning
    }
    points: list[list[int]] = [[] for _ in range(seats)]
    # A turn counts once, or a long chain of boxes would outweigh the mistake that ends it.
    for seat, moves in groupby(judge.numbers, judge.seat_of):
        turn = list(moves)
        choices = (judge.could_have_cost(n, least_cost(n)) for n in {turn[0], turn[-1]})
        if grades.keys() & turn or any(choices):
            points[seat].append(min(map(points_for, turn)))
    return grades, tuple(Accuracy(round(fmean(own)), len(own)) if own else None for own in points)
