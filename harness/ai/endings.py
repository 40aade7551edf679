"""Narrow endings of Mancala and Dots, and playing them out against perfect defence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from harness.ai import kalah
from harness.ai.arena import Player, Stopwatch
from harness.ai.boxes import EveryEnding, has_safe_line
from rules import Level, State, choose_move
from rules.dots import DotsState
from rules.dots.layouts import LAYOUTS
from rules.mancala import MancalaState

NARROW = 4
"""The widest margin of a narrow win."""
_RANDOM_MOVES = 6
_GRIDS = ((4, 4), (5, 4), (6, 3), (5, 5), (10, 2), (6, 4), (5, 7), (6, 6))


@dataclass(frozen=True)
class Ending:
    start: State
    margin: Callable[[Any, int], int]
    """By how much a seat ends ahead with perfect play, from the start or any later position."""

    @property
    def lead(self) -> int:
        return self.margin(self.start, self.start.to_move)

    def margins(self, state: State) -> dict[str, int]:
        return {move: self.margin(state.play(move), state.to_move) for move in state.legal_moves()}

    def can_be_spoiled(self) -> bool:
        """Whether the mover has a win or a draw, which some move throws away."""
        return self.lead >= 0 and min(self.margins(self.start).values()) < min(self.lead, 1)

    def is_narrow(self) -> bool:
        return self.lead <= NARROW and self.can_be_spoiled()

    def played_out(self, player: Player, watch: Stopwatch, rng: Random) -> list[State]:
        """Every position to the end. The player has the first move, and the defence is perfect."""
        player.begin(self.start, rng)
        states = [self.start]
        while (state := states[-1]).outcome is None:
            if state.to_move == self.start.to_move:
                move = watch.choose(player, state)
            else:
                margins = self.margins(state)
                most = max(margins.values())
                move = rng.choice([move for move in margins if margins[move] == most])
            states.append(state.play(move))
        return states

    def is_kept(self, end: State) -> bool:
        """Whether a win was won, or a draw not lost."""
        return self.margin(end, self.start.to_move) >= min(self.lead, 1)


def few_seeds(state: MancalaState, seeds: int, rng: Random) -> MancalaState:
    """The first position with at most this many seeds in play, in a game between fair players."""
    played = 0
    while kalah.in_play(state) > seeds:
        if played < _RANDOM_MOVES:
            state = state.play(rng.choice(state.legal_moves()))
        else:
            state = state.play(choose_move(state, Level.HARD, rng))
        played += 1
    return state


def mancala_endings(rng: Random, seeds: int) -> Iterator[Ending]:
    """Narrow ones, under every option, each from a game of its own."""
    while True:
        start = MancalaState.start(rng.randint(3, 6), empty_capture=rng.random() < 0.5)
        ending = Ending(few_seeds(start, seeds, rng), kalah.margin)
        if not ending.start.outcome and ending.is_narrow():
            yield ending


def dots_endings(rng: Random, lines: int) -> Iterator[Ending]:
    """Narrow ones with no safe line and at most so many open, each from a game of its own.

    If the side that must open a chain is lost, the ending starts once it has opened one.
    """
    while True:
        state = DotsState.start(*rng.choice(_GRIDS), layout=rng.choice(list(LAYOUTS)))
        while len(state.legal_moves()) > lines or has_safe_line(state):
            state = state.play(choose_move(state, Level.MEDIUM, rng))
        if state.outcome or abs(state.scores[0] - state.scores[1]) > lines:
            continue
        ending = Ending(state, EveryEnding(state).margin)
        if ending.lead < 0:
            margins = ending.margins(state)
            ending = Ending(state.play(max(margins, key=margins.__getitem__)), ending.margin)
        if not ending.start.outcome and ending.is_narrow():
            yield ending
