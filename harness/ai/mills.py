"""Exact Morris endings, from the solver in mills.c, which says what a position's plies are."""

from ctypes import c_uint32
from functools import cache
from random import Random
from typing import NamedTuple

from harness.ai.native import compiled
from rules.morris import MorrisState

MOST_MOVES = 250
_DRAWN = 255


class Ending(NamedTuple):
    variant: str
    own: int
    """The pieces of the side to move."""
    theirs: int

    def __str__(self) -> str:
        return f"{self.variant}, {self.own} against {self.theirs}"

    def at_random(self, rng: Random) -> MorrisState:
        bits = [1 << point for point in rng.sample(range(24), self.own + self.theirs)]
        return self._state(sum(bits[: self.own]), sum(bits[self.own :]), rng)

    @cache  # noqa: B019 (there are five endings)
    def census(self) -> dict[int, int]:
        """How many positions have each number of plies."""
        counts = (c_uint32 * _DRAWN)()
        compiled("mills").mills_census(self.variant == "uu", self.own, self.theirs, counts)
        return {plies: count for plies, count in enumerate(counts) if count}

    def sample(self, plies: int, count: int, rng: Random) -> list[MorrisState]:
        """Different positions with these plies; fewer than `count` if there are no more."""
        total = self.census()[plies]
        pairs = (c_uint32 * 2 * total)()
        compiled("mills").mills_list(self.variant == "uu", self.own, self.theirs, plies, pairs)
        chosen = rng.sample(range(total), min(count, total))
        return [self._state(pairs[index][0], pairs[index][1], rng) for index in chosen]

    def _state(self, mover: int, other: int, rng: Random) -> MorrisState:
        seat = rng.randrange(2)
        pieces = (other, mover) if seat else (mover, other)
        return MorrisState(pieces, (0, 0), seat, variant=self.variant)


def _asked(state: MorrisState) -> tuple[bool, int, int]:
    return state.variant == "uu", state.pieces[state.to_move], state.pieces[1 - state.to_move]


def plies(state: MorrisState) -> int | None:
    """None in a draw, which it also is if the end would come after the move limit."""
    if state.outcome:
        return None if state.outcome.winner is None else 0
    found: int = compiled("mills").mills_plies(*_asked(state))
    return None if found == _DRAWN or state.moves_made + found > MOST_MOVES else found


def winner(state: MorrisState) -> int | None:
    left = plies(state)
    return None if left is None else state.to_move if left % 2 else 1 - state.to_move


def spoilers(state: MorrisState) -> float:
    """The share of the moves that would change the result for the worse, with no move limit."""
    return 0 if state.outcome else int(compiled("mills").mills_spoilers(*_asked(state))) / 1000


def results(state: MorrisState) -> dict[str, tuple[int, int | None]]:
    """For each move 1, 0 or -1 as it wins, draws or loses, and its plies with the move itself."""
    ends = {move: plies(state.play(move)) for move in state.legal_moves()}
    return {
        move: (0, None) if left is None else (-1 if left % 2 else 1, left + 1)
        for move, left in ends.items()
    }


def perfect_moves(state: MorrisState) -> list[str]:
    """Those that win soonest or hold out longest. In a draw, those that leave most ways to lose."""
    worth = {
        move: (lead, -lead * length if length else spoilers(state.play(move)))
        for move, (lead, length) in results(state).items()
    }
    best = max(worth.values())
    return [move for move in worth if worth[move] == best]
