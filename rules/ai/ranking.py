"""The few best moves, from a search that names only one."""

from collections.abc import Callable, Sequence

from rules.ai.budget import Budget
from rules.ai.judgement import Candidate


def winners_moves(lead: int, moves: int) -> int | None:
    """How many of the moves to the end are the winner's, where turns alternate."""
    return ((moves + (lead > 0)) // 2 or None) if lead else None


def deepened(
    best: Callable[[list[str], int], Candidate],
    moves: Sequence[str],
    count: int,
    budget: Budget,
    deepest: int,
) -> list[Candidate]:
    """`best` searches some moves to a depth. Estimates compare fairly only at one depth, so a
    round that the budget cut short is dropped."""
    ranking: list[Candidate] = []
    for depth in range(1, deepest + 1):
        left = list(dict.fromkeys([*(each.move for each in ranking), *moves]))
        found = []
        for _ in range(min(count, len(moves))):
            found.append(best(left, depth))
            left.remove(found[-1].move)
        if budget.spent and ranking:
            break
        ranking = in_order(found)
        if all(each.prospect.proven for each in ranking):
            break
    return ranking


def in_order(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The best first. Equals keep their order."""

    def worth(each: Candidate) -> tuple[float, float]:
        moves = each.ends_in or float("inf")
        return each.prospect.share, -moves if each.prospect.share > 0.5 else moves

    return sorted(candidates, key=worth, reverse=True)
