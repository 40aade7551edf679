"""Playing and judging a position in which every move's result is known."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.ai.judgement import SERIOUS, Candidate, Judgement, Prospect, Verdict, compare
from rules.ai.ranking import winners_moves


class Solved(NamedTuple):
    """How the game ends after a move, for the side that makes it, if both play perfectly."""

    lead: int
    """The final lead in the score. In a game with none it is 1, 0 or -1."""
    moves: int | None = None
    """In a game with no score and alternating turns: the moves to a win or a loss, with this."""


Endgame = Mapping[str, Solved]
"""Every legal move, as it is written."""


def _worth(solved: Solved) -> tuple[int, int]:
    """A win is better soon, and a loss late."""
    return solved.lead, -solved.lead * (solved.moves or 0)


def best_of(endgame: Endgame) -> list[str]:
    most = max(map(_worth, endgame.values()))
    return [move for move, solved in endgame.items() if _worth(solved) == most]


def weighed(endgame: Endgame) -> Prospect:
    return Prospect.certain(max(solved.lead for solved in endgame.values()))


def judged(endgame: Endgame, played: str) -> Judgement | None:
    better = best_of(endgame)[0]
    actual, best = endgame[played].lead, endgame[better].lead
    fault = compare(Prospect.certain(actual), Prospect.certain(best), better)
    if fault or actual == best:
        return fault
    # The result stands, but it cost points.
    share = (best - actual) / (abs(best) + abs(actual))
    return Judgement(better, Verdict.GAVE_GROUND, share * SERIOUS / 4)


def ranked(endgame: Endgame) -> list[Candidate]:
    """The best first."""
    return [
        Candidate(move, Prospect.certain(lead), winners_moves(lead, moves))
        if moves
        else Candidate(move, Prospect.certain(lead), margin=lead)
        for move, (lead, moves) in sorted(
            endgame.items(), key=lambda entry: _worth(entry[1]), reverse=True
        )
    ]
