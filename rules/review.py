"""The few moves on which a game turned."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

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
    return list(costed_review(start, moves, effort or usual_effort(start)))


def usual_effort(start: State) -> int:
    is_quick = is_compiled() and not is_general(game_of(start).judge)
    return _COMPILED_EFFORT if is_quick else 1


def costed_review(
    start: State, moves: Sequence[str], work: int, among: Sequence[int] = ()
) -> dict[TurningPoint, float]:
    """The turning points, each with the share of its player's chance that it threw away.

    `among` keeps it to the moves with these numbers.
    """
    turns: dict[int, tuple[State, str]] = {}
    state = start
    for number, move in enumerate(moves, 1):
        step = state.step(move)
        turns[number] = state, step.move
        state = step.state

    def judged(numbers: Iterable[int], nodes: int) -> dict[int, Judgement]:
        """The faults among these moves, the costliest first."""
        faults: dict[int, Judgement] = {}
        for number in numbers:
            before, played = turns[number]
            if fault := game_of(before).judge(before.view(before.to_move), played, work * nodes):
                faults[number] = fault
        return dict(sorted(faults.items(), key=lambda entry: -entry[1].cost))

    places = state.outcome.places if state.outcome else None

    def losers(faults: dict[int, Judgement]) -> list[int]:
        return [n for n in faults if places and places[turns[n][0].to_move] > 1]

    glanced = judged(among or turns, NODES_FOR_THE_GAME // max(len(among or turns), 10))
    faults = judged(
        {*list(glanced)[:_SUSPECTS], *losers(glanced)[:MOST_POINTS]}, NODES_FOR_A_SUSPECT
    )
    serious = [number for number, fault in faults.items() if fault.cost >= SERIOUS]
    # A game that was lost bit by bit has no blunder, but its loser still wants to know where.
    slips = [] if set(serious) & set(losers(faults)) else losers(faults)
    points: dict[tuple[Seat, str], TurningPoint] = {}
    for number in (*slips[:1], *serious, *slips[1:]):
        (before, played), fault = turns[number], faults[number]
        point = TurningPoint(number, before.to_move, played, fault.better, fault.verdict)
        points.setdefault((point.seat, point.better), point)
    chosen = sorted(list(points.values())[:MOST_POINTS], key=lambda point: point.number)
    return {point: faults[point.number].cost for point in chosen}
