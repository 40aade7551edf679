"""Whether the Connect Four expert wins the positions that are won, against perfect defence."""

from collections.abc import Iterator
from random import Random

from harness.ai.arena import Ours, Stopwatch, interval
from harness.ai.fours import free_cells, keeps, perfect_moves, reaches
from rules import Level, State, choose_move, new_game
from rules.ai import seconds_against_people

_RANDOM_MOVES = 4
_FEWEST_DISCS, _MOST_DISCS = 14, 28
_LONG_WIN = 15
"""In moves of both sides."""


def _position(rng: Random, discs: int) -> State:
    state = new_game("connectfour")
    for played in range(discs):
        if state.outcome:
            break
        is_random = played < _RANDOM_MOVES
        state = state.play(
            rng.choice(state.legal_moves()) if is_random else choose_move(state, Level.HARD, rng)
        )
    return state


def won_position(rng: Random, hard: bool) -> State:
    """One that the mover wins, but can still spoil. A hard one is early, and its win is far off."""
    while True:
        state = _position(rng, _FEWEST_DISCS if hard else rng.randint(_FEWEST_DISCS, _MOST_DISCS))
        if not reaches(state, 1) or (hard and reaches(state, free_cells(state) + 2 - _LONG_WIN)):
            continue
        if not all(keeps(state, move, 1) for move in state.legal_moves()):
            return state


def _wins(state: State, player: Ours, watch: Stopwatch, rng: Random) -> bool:
    seat = state.to_move
    player.begin(state, rng)
    while state.outcome is None:
        if state.to_move == seat:
            state = state.play(watch.choose(player, state))
        else:
            state = state.play(rng.choice(perfect_moves(state)))
    return state.outcome.winner == seat


def conversions(games: int, seed: int) -> Iterator[str]:
    """`games` positions of each kind. The hard AI plays them too, to show that they are no gift."""
    kinds = {False: "14 to 28 discs", True: f"14 discs, won in {_LONG_WIN} moves or more"}
    for hard, kind in kinds.items():
        starts = [won_position(Random(f"{seed} {hard} {n}"), hard) for n in range(games)]
        for player in (Ours(Level.EXPERT, seconds_against_people(Level.EXPERT)), Ours(Level.HARD)):
            watch = Stopwatch()
            won = sum(_wins(start, player, watch, Random(seed)) for start in starts)
            low, high = interval(won / games, games)
            yield (
                f"connectfour: {player.name} won {won} of {games} ({low:.1%} to {high:.1%}) with "
                f"{kind}; {watch}, at most {1000 * max(watch.wall):.0f} ms"
            )
