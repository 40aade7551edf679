"""Whether a review's accuracy ranks players rightly, and what the review costs."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import fmean
from time import process_time

from harness.ai.arena import Ours, Player
from rules import GAMES, Level, Outcome, State, new_game
from rules.ai.judgement import shares_of
from rules.analysis import Accuracy, analyse
from rules.review import review

BOARDS: dict[str, tuple[str, dict[str, object]]] = {name: (name, {}) for name in GAMES} | {
    "dots for three": ("dots", {"players": 3}),
    "dots for six": ("dots", {"players": 6, "width": 7, "height": 7}),
    "martianchess for four": ("martianchess", {"players": 4}),
}
_GAMES_FOR_ONE = 5
"""Each of its games is reviewed twice, so it plays fewer than the other parts."""


def ranking(games: int, seed: int) -> Iterator[str]:
    for board in BOARDS:
        yield from ranked(board, max(games // _GAMES_FOR_ONE, 2), seed)


def ranked(board: str, games: int, seed: int) -> Iterator[str]:
    """Each player meets the medium AI, from each seat in turn. `review` is the baseline of cost."""
    name, options = BOARDS[board]
    players = Player(), Ours(Level.EASY), Ours(Level.HARD), Ours(Level.EXPERT)
    means, figures, whole, three, mistakes = [], [], [], [], []
    for player in players:
        accuracies, shares = [], []
        for number in range(games):
            rng = Random(f"{seed} {number}")
            start = new_game(name, position=None, rng=rng, **options)
            seat = number % GAMES[name].seats(start)
            moves, outcome = _played(start, player, seat, rng)
            shares.append(shares_of(outcome)[seat])
            began = process_time()
            analysis = analyse(start, moves)
            between = process_time()
            review(start, moves)
            whole.append(between - began)
            three.append(process_time() - between)
            mistakes.append(len(analysis.mistakes))
            if accuracy := analysis.accuracies[seat]:
                accuracies.append(accuracy)
        mean, margin = _mean_and_margin(accuracies)
        means.append(mean)
        figures.append(f"{player.name} {mean:.0f} ± {margin:.0f} (scores {fmean(shares):.0%})")
    verdict = "in order" if all(low < high for low, high in pairwise(means)) else "OUT OF ORDER"
    yield f"{board}: accuracy in {games} games each: {', '.join(figures)}: {verdict}"
    yield (
        f"{board}: analyse takes {1000 * fmean(whole):.0f} ms (at most {1000 * max(whole):.0f})"
        f" and names {fmean(mistakes):.1f} mistakes; review takes {1000 * fmean(three):.0f} ms"
    )


def _mean_and_margin(accuracies: list[Accuracy]) -> tuple[float, float]:
    """Each game counts by its turns, as in a profile."""
    if not (turns := sum(each.turns for each in accuracies)):
        return math.nan, math.nan
    mean = sum(each.percent * each.turns for each in accuracies) / turns
    spread = math.hypot(*(each.turns * (each.percent - mean) for each in accuracies))
    return mean, 1.96 * spread / turns


def _played(start: State, player: Player, seat: int, rng: Random) -> tuple[list[str], Outcome]:
    rival, state, moves = Ours(Level.MEDIUM), start, []
    for each in (player, rival):
        each.begin(start, rng)
    while state.outcome is None:
        moves.append((player if state.to_move == seat else rival).choose(state))
        state = state.play(moves[-1])
    return moves, state.outcome
