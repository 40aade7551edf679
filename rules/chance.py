"""Finds chance that the AI could foresee, since it plays ahead on whatever it is given."""

import sys
from collections.abc import Iterable, Mapping
from random import Random
from types import FrameType

from rules.definition import Game
from rules.game import Seat, State, Step
from rules.plugins import Unfit

DEALS = 24
"""Enough for some to look alike, even where the first roll is shown."""
_MOVES_FOLLOWED = 60
_ADVICE = (
    "draw a seed from `rng` in `start`, keep it in the state and its position(), "
    "leave it out of view(), and say secrets=True"
)


def look_of(state: State, viewer: Seat | None) -> tuple[object, ...]:
    """All that this viewer is shown."""
    moves = tuple(state.legal_moves()) if viewer == state.to_move else ()
    return state.text(viewer), state.to_move, moves, state.outcome


def is_laid_open(state: State) -> bool:
    """Whether the AI that is to move is given the state itself."""
    return state.view(state.to_move) is state


def check_step(state: State, move: str, step: Step[State]) -> None:
    again, uses_random = _watched_step(state, move)
    if again.state.position() != step.state.position():
        raise Unfit(f"the same move must always do the same, or no game can be replayed; {_ADVICE}")
    if uses_random and is_laid_open(state):
        raise Unfit(f"its _step uses `random`, and the AI could foresee the roll; {_ADVICE}")


def _watched_step(state: State, move: str) -> tuple[Step[State], bool]:
    """A seeded `Random` gives the same roll twice, so only the call itself gives it away."""
    if sys.getprofile():  # A profiler is running, and there is room for only one.
        return state.step(move), False
    uses_random = False

    def watch(_frame: FrameType, event: str, called: object) -> None:
        nonlocal uses_random
        uses_random |= event == "c_call" and isinstance(getattr(called, "__self__", None), Random)

    sys.setprofile(watch)
    try:
        step = state.step(move)
    finally:
        sys.setprofile(None)
    return step, uses_random


def check_nothing_is_hidden(game: Game, options: Mapping[str, object]) -> None:
    """Starts that look alike must go on alike, unless the AI cannot see how they differ."""
    starts = [game.new(options, rng=Random(seed)) for seed in range(DEALS)]
    for alike in _by_look(start for start in starts if is_laid_open(start)):
        rng = Random(0)
        for _ in range(_MOVES_FOLLOWED):
            if len(alike) == 1 or alike[0].outcome or not is_laid_open(alike[0]):
                break
            move = rng.choice(alike[0].legal_moves())
            alike = [state.play(move) for state in alike]
            if len({look_of(state, None) for state in alike}) > 1:
                raise Unfit(
                    "its state holds something that the players do not see, such as a seed, "
                    f"and the AI could foresee what comes of it; {_ADVICE}"
                )
            alike = _by_look(alike)[0]


def _by_look(states: Iterable[State]) -> list[list[State]]:
    groups: dict[object, list[State]] = {}
    for state in states:
        groups.setdefault(look_of(state, state.to_move), []).append(state)
    return list(groups.values())
