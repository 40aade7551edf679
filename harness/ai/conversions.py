"""Whether the Mancala expert wins the endgames that are won, against perfect defence."""

from collections.abc import Iterator
from random import Random

from harness.ai.arena import Ours, Stopwatch, interval
from harness.ai.endings import Ending, few_seeds
from harness.ai.kalah import in_play, margin
from rules import Level
from rules.ai import seconds_against_people
from rules.mancala import MancalaState

MOST_IN_PLAY = 24
_NARROWEST = 2
"""Margins are even, since the seeds are."""


def won_position(rng: Random, hard: bool) -> MancalaState:
    """One that the mover wins, but can still spoil. A hard one is full, and only just won."""
    while True:
        seeds = MOST_IN_PLAY if hard else rng.randint(12, MOST_IN_PLAY)
        state = few_seeds(MancalaState.start(), seeds, rng)
        seat = state.to_move
        if state.outcome or (hard and in_play(state) < MOST_IN_PLAY - 1):
            continue
        lead = margin(state, seat)
        if lead <= 0 or (hard and lead > _NARROWEST):
            continue
        if Ending(state, margin).can_be_spoiled():
            return state


def converts(state: MancalaState, expert: Ours, watch: Stopwatch, rng: Random) -> bool:
    ending = Ending(state, margin)
    return ending.is_kept(ending.played_out(expert, watch, rng)[-1])


def conversions(games: int, seed: int) -> Iterator[str]:
    """`games` positions of each kind."""
    expert, total = Ours(Level.EXPERT, seconds_against_people(Level.EXPERT)), 0
    for hard, kind in ((False, "up to 24 seeds"), (True, "23 or 24 seeds, won by 2")):
        rngs, watch = [Random(f"{seed} {hard} {number}") for number in range(games)], Stopwatch()
        won = sum(converts(won_position(rng, hard), expert, watch, rng) for rng in rngs)
        total += won
        yield f"mancala: {expert.name} won {won} of {games} won positions with {kind}; {watch}"
    low, high = interval(share := total / (2 * games), 2 * games)
    yield f"mancala: in all, {total} of {2 * games}: {share:.1%} ({low:.1%} to {high:.1%})"
