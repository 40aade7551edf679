"""Judges the moves of a game, and finds the few on which it turned."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from rules.ai import is_compiled
from rules.ai.general import is_general
from rules.ai.judgement import SERIOUS, Judgement, Verdict
from rules.game import Seat, State
from rules.phrases import phrase
from rules.registry import game_of

__all__ = ["TurningPoint", "Verdict", "review"]

MOST_POINTS = 3
_SUSPECTS = 6
_COMPILED_EFFORT = 8
NODES_FOR_THE_GAME = 80_000
NODES_FOR_A_SUSPECT = 8000
_NODES_FOR_LESSER_SUSPECTS = 80_000
_OTHER_MOVES_TRIED = 3


@dataclass(frozen=True)
class TurningPoint:
    number: int
    """The move's place in the game, from 1, counting every player's moves."""
    seat: Seat
    played: str
    better: str
    verdict: Verdict

    def told(self, player: str, emphasis: str = "") -> str:
        played, better = (f"{emphasis}{move}{emphasis}" for move in (self.played, self.better))
        facts = {"number": self.number, "player": player, "played": played, "better": better}
        return {
            Verdict.MISSED_WIN: phrase(
                "Move {number}: {player} played {played}, and a forced win was missed. Better was "
                "{better}.",
                **facts,
            ),
            Verdict.ALLOWED_LOSS: phrase(
                "Move {number}: {player} played {played}, and it allowed a forced loss. Better was "
                "{better}.",
                **facts,
            ),
            Verdict.GAVE_GROUND: phrase(
                "Move {number}: {player} played {played}, and it gave ground. Better was {better}.",
                **facts,
            ),
            Verdict.LONG_SHOT: phrase(
                "Move {number}: {player} played {played}, and another square was far likelier to "
                "hold a ship. Better was {better}.",
                **facts,
            ),
        }[self.verdict]


def review(start: State, moves: Sequence[str], effort: int | None = None) -> list[TurningPoint]:
    """The costliest mistakes, in order of play. Each is judged by what its player could see.

    It glances at every move, then looks harder at the worst. `effort` multiplies the work.
    """
    judge = MoveJudge(start, moves, effort or usual_effort(start))
    return [judge.point(number) for number in judge.turning_points()]


def usual_effort(start: State) -> int:
    is_quick = is_compiled() and not is_general(game_of(start).judge)
    return _COMPILED_EFFORT if is_quick else 1


class MoveJudge:
    """A game's moves go by their numbers. `among` keeps it to some of them."""

    def __init__(
        self, start: State, moves: Sequence[str], work: int, among: Sequence[int] = ()
    ) -> None:
        self._game, self._work = game_of(start), work
        self._moves: dict[int, tuple[State, str]] = {}
        state = start
        for number, move in enumerate(moves, 1):
            step = state.step(move)
            self._moves[number] = state, step.move
            state = step.state
        self._places = state.outcome.places if state.outcome else None
        self.numbers = list(among or self._moves)
        self._glance = NODES_FOR_THE_GAME // max(len(self.numbers), 10)
        self._glanced = self._judged(self.numbers, self._glance)
        worst = {*list(self._glanced)[:_SUSPECTS], *self._of_losers(self._glanced)[:MOST_POINTS]}
        self._worst = self._judged(worst, NODES_FOR_A_SUSPECT)
        self._lesser_suspects = [number for number in self._glanced if number not in worst]
        self.faults = dict(self._worst)
        """Those that have stood up to a second look."""

    def seat_of(self, number: int) -> Seat:
        return self._moves[number][0].to_move

    def point(self, number: int) -> TurningPoint:
        (before, played), fault = self._moves[number], self.faults[number]
        return TurningPoint(number, before.to_move, played, fault.better, fault.verdict)

    def turning_points(self) -> list[int]:
        serious = [number for number, fault in self._worst.items() if fault.cost >= SERIOUS]
        losers = self._of_losers(self._worst)
        # A game that was lost bit by bit has no blunder, but its loser still wants to know where.
        slips = [] if set(serious) & set(losers) else losers
        by_advice: dict[tuple[Seat, str], int] = {}
        for number in (*slips[:1], *serious, *slips[1:]):
            by_advice.setdefault((self.seat_of(number), self._worst[number].better), number)
        return sorted(list(by_advice.values())[:MOST_POINTS])

    def look_again(self) -> None:
        """At every other move that seemed faulty at a glance. They share the nodes."""
        suspects = self._lesser_suspects
        share = _NODES_FOR_LESSER_SUSPECTS // max(len(suspects), 1)
        self.faults |= self._judged(suspects, min(max(share, self._glance), NODES_FOR_A_SUSPECT))

    def could_have_cost(self, number: int, cost: float) -> bool:
        """Whether one of a few other moves, drawn by lot, would have cost so much."""
        before, played = self._moves[number]
        others = [move for move in before.legal_moves() if move != played]
        tried = Random(number).sample(others, min(len(others), _OTHER_MOVES_TRIED))
        faults = (self._fault(before, move, self._glance // 2) for move in tried)
        return any(fault and fault.cost >= cost for fault in faults)

    def _fault(self, before: State, move: str, nodes: int) -> Judgement | None:
        return self._game.judge(before.view(before.to_move), move, self._work * nodes)

    def _judged(self, numbers: Iterable[int], nodes: int) -> dict[int, Judgement]:
        """The faults among these moves, the costliest first."""
        faults = {n: fault for n in numbers if (fault := self._fault(*self._moves[n], nodes))}
        return dict(sorted(faults.items(), key=lambda entry: -entry[1].cost))

    def _of_losers(self, numbers: Iterable[int]) -> list[int]:
        return [n for n in numbers if self._places and self._places[self.seat_of(n)] > 1]
