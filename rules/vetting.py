"""What a game must get right to be listed. Discord refuses all commands if one is malformed."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum
from random import Random

from rules import chance
from rules.definition import PLAYERS, Game
from rules.game import MOST_SEATS, Outcome, State, Step
from rules.options import LONGEST_DESCRIPTION, Option
from rules.plugins import Unfit

LONGEST_TITLE = 80
"""What fits on a button."""
MOST_CHOICES = 25
_MOVES_TRIED = 500


def vetted(game: object) -> Game:
    """The game, with its `state_type` filled in. Raises `Unfit` with the first fault."""
    if not isinstance(game, Game):
        raise Unfit(f"it is a {type(game).__name__}, not a rules.Game")
    if not re.fullmatch(r"[\w-]{1,32}", game.name) or game.name != game.name.lower():
        raise Unfit(
            f"{game.name!r} is no name for a command: use 1 to 32 small letters, digits, - or _"
        )
    _check_length("its title", game.title, LONGEST_TITLE)
    _check_length("its summary", game.summary, LONGEST_DESCRIPTION)
    if not all(isinstance(text, str) for text in (game.rules, *game.aliases)):
        raise Unfit("its rules and its aliases must be text")
    for option in game.options:
        _check_option(option)
    if len({option.name for option in game.options}) < len(game.options):
        raise Unfit("two of its options have the same name")
    _check_players_option(game)
    start = _start_of(game, {})
    if not game.state_type or not game.state_type.__module__.startswith("rules."):
        _try_out(game)  # Ours have their tests, and this would slow each start.
    return game if game.state_type else replace(game, state_type=type(start))


def _check_length(what: str, text: object, longest: int) -> None:
    if not isinstance(text, str) or not 1 <= len(text) <= longest:
        raise Unfit(f"{what} must be text of 1 to {longest} characters")


def _check_option(option: Option) -> None:
    what = f"the option {option.name!r}"
    if not re.fullmatch(r"[a-z_][a-z0-9_]{0,31}", option.name):
        raise Unfit(f"{what} needs a name of 1 to 32 small letters, digits or _")
    if not option.offered:
        return
    _check_length(f"the description of {what}", option.about, LONGEST_DESCRIPTION)
    if option.kind not in (int, bool, str):
        raise Unfit(f"the kind of {what} must be int, bool or str")
    if option.bounds and option.bounds[0] > option.bounds[1]:
        raise Unfit(f"the bounds of {what} must run from low to high")
    if len(option.choices) > MOST_CHOICES:
        raise Unfit(f"{what} may have at most {MOST_CHOICES} choices")
    for choice in option.choices:
        _check_length(f"each choice of {what}", choice, LONGEST_DESCRIPTION)


def _check_players_option(game: Game) -> None:
    if (option := game.players_option) is None:
        return
    offered = option.choices or (option.bounds if option.kind is int else None) or ()
    allowed = {str(count) for count in game.seat_counts}
    if not {str(count) for count in (option.default, *offered)} <= allowed:
        raise Unfit(
            f"an option named {PLAYERS!r} gives the number of seats, from 2 to {MOST_SEATS}; "
            "rename it if it means something else"
        )


def seatings(game: Game) -> dict[int, dict[str, object]]:
    """The options for each number of seats."""
    return {n: {PLAYERS: str(n)} if game.players_option else {} for n in game.seat_counts}


def _start_of(game: Game, options: Mapping[str, object]) -> State:
    try:
        start = game.new(options, rng=Random(0))
    except Exception as error:
        raise Unfit(f"its start fails with {type(error).__name__}: {error}") from error
    if not isinstance(start, State) or not isinstance(start, game.state_type or State):
        wanted = (game.state_type or State).__name__
        raise Unfit(f"its start is a {type(start).__name__}, not a {wanted}")
    if start.outcome is not None or not start.legal_moves():
        raise Unfit("its start has no move to make")
    return start


def _try_out(game: Game) -> None:
    """Finds the slips that would otherwise show only in the middle of somebody's match."""
    for seats, options in seatings(game).items():
        start = _start_of(game, options)
        if game.seats(start) != seats:
            raise Unfit(f"its state's `options` must give {PLAYERS}={seats} in a game for {seats}")
        with _leaving_other_faults():
            _play_through(game, start, seats)
            chance.check_nothing_is_hidden(game, options)


@contextmanager
def _leaving_other_faults() -> Iterator[None]:
    try:
        yield
    except Unfit:
        raise
    except Exception:  # `check_game` has the words for them.
        return


def _play_through(game: Game, state: State, seats: int) -> None:
    rng, hides = Random(0), False
    for _ in range(_MOVES_TRIED):
        check_seats(state, seats)
        if state.outcome:
            break
        hides = hides or not chance.is_laid_open(state)
        before, move = state.position(), rng.choice(state.legal_moves())
        step = state.step(move)
        if not isinstance(step, Step):
            raise Unfit(f"_step must return a Step, not a {type(step).__name__}")
        if state.position() != before:
            raise Unfit("a move must leave the old state as it was")
        chance.check_step(state, move, step)
        state = step.state
    if game.has_secrets and not hides:
        raise Unfit("it has secrets, but view() gives the whole state, so the AI would see them")


def check_seats(state: State, seats: int) -> None:
    if state.to_move not in range(seats):
        raise Unfit(
            f"to_move must be a seat from 0 to {seats - 1}, not {state.to_move}; "
            f"a game for more has an option named {PLAYERS!r}"
        )
    if state.scores is not None and len(state.scores) != seats:
        raise Unfit(f"scores must have a number for each of the {seats} seats")
    if state.outcome:
        _check_outcome(state.outcome, seats)


def _check_outcome(outcome: Outcome, seats: int) -> None:
    if not isinstance(outcome.reason, Enum):
        raise Unfit("the reason must be a member of an Enum whose values are phrases")
    places = outcome.places
    if len(places) != seats or 1 not in places or not {*places} <= {*range(1, seats + 1)}:
        raise Unfit(f"the outcome must give each of the {seats} seats a place from 1, not {places}")
    if outcome.winner != Outcome.by_places(places, outcome.reason).winner:
        raise Unfit("the winner must be the one seat in first place, or None if that is shared")
