"""Looks for a way to reach a secret from the view of someone who may not know it."""

import pickle
from collections.abc import Mapping
from io import BytesIO
from random import Random

from rules.chance import DEALS, look_of
from rules.definition import Game
from rules.game import Seat, State

_MOVES_FOLLOWED = 12


def find_leak(game: Game, options: Mapping[str, object], rng: Random) -> str | None:
    """Plays the same moves in many deals. Those that look alike to a viewer must give one view."""
    deals = [game.new(options, rng=rng) for _ in range(DEALS)]
    seats = range(game.seats(deals[0]))
    if setup := game.setup:  # Whole layouts hardly ever repeat by chance.
        deals += [setup.shuffle(deals[0], seat, rng) for seat in seats]
    for viewer in (None, *seats):
        if leak := _leak_to(viewer, deals, rng):
            return leak
    return None


def _leak_to(viewer: Seat | None, deals: list[State], rng: Random) -> str | None:
    who = "a spectator" if viewer is None else f"seat {viewer}"
    # Each goes with all that the viewer has been shown of it.
    games: list[tuple[State, object]] = [(deal, None) for deal in deals]

    for _ in range(_MOVES_FOLLOWED):
        games = [(state, (seen, look_of(state, viewer))) for state, seen in games]
        alike: dict[object, State] = {}
        for state, seen in games:
            view, other = state.view(viewer), alike.setdefault(seen, state)
            if view is not state and _holds(view, state):
                return f"the view of {who} holds the whole state, at {state.position()!r}"
            if pickle.dumps(view) != pickle.dumps(other.view(viewer)):
                return (
                    f"the view of {who} holds more than its text() shows: "
                    f"it tells {state.position()!r} from {other.position()!r}"
                )
        move = rng.choice(games[0][0].legal_moves())
        steps = [(state.step(move), seen) for state, seen in games if move in state.legal_moves()]
        games = [
            (step.state, (seen, step.remark)) for step, seen in steps if not step.state.outcome
        ]
        if not games:
            break
    return None


def _holds(view: object, state: State) -> bool:
    reached = []

    class Walker(pickle.Pickler):
        def persistent_id(self, part: object) -> None:
            reached.append(part is state)

    Walker(BytesIO()).dump(view)
    return any(reached)
