"""The few moves on which a game turned."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.ai import is_compiled
from rules.ai.judgement import Judgement, Verdict
from rules.game import Seat, State
from rules.registry import game_of

__all__ = ["TurningPoint", "Verdict", "review"]

MOST_POINTS = 3
_SUSPECTS = 6
_COMPILED_EFFORT = 8
_NODES_FOR_THE_GAME = 80_000
_NODES_FOR_A_SUSPECT = 8000


@dataclass(frozen=True)
class TurningPoint:
    number: int
    """The move's place in the game, from 1, counting both players' moves."""
    seat: Seat
    played: str
    better: str
    verdict: Verdict


def review(start: State, moves: Sequence[str], effort: int | None = None) -> list[TurningPoint]:
    """The costliest mistakes, in order of play. Each is judged by what its player could see.

    It glances at every move, then looks harder at the worst. `effort` multiplies the work.
    """
    work = effort or (_COMPILED_EFFORT if is_compiled() else 1)
    turns: dict[int, tuple[State, str]] = {}
    state = start
    for number, move in enumerate(moves, 1):
        step = state.step(move)
        turns[number] = state, step.move
        state = step.state

    def worst(numbers: list[int], nodes: int, count: int) -> dict[int, Judgement]:
        faults: dict[int, Judgement] = {}
        for number in numbers:
            before, played = turns[number]
            if fault := game_of(before).judge(before.view(before.to_move), played, work * nodes):
                faults[number] = fault
        return dict(sorted(faults.items(), key=lambda entry: -entry[1].cost)[:count])

    suspects = worst(list(turns), _NODES_FOR_THE_GAME // max(len(turns), 10), _SUSPECTS)
    points = []
    for number, fault in sorted(worst(list(suspects), _NODES_FOR_A_SUSPECT, MOST_POINTS).items()):
        before, played = turns[number]
        points.append(TurningPoint(number, before.to_move, played, fault.better, fault.verdict))
    return points
