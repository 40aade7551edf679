"""What a game must get right to be listed. Discord refuses all commands if one is malformed."""

import re
from dataclasses import replace
from enum import Enum
from random import Random

from rules.definition import Game
from rules.game import State, Step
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
    start = _start_of(game)
    if not game.state_type or not game.state_type.__module__.startswith("rules."):
        _play_through(start)  # Ours have their tests, and this would slow each start.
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


def _start_of(game: Game) -> State:
    try:
        start = game.new({}, rng=Random(0))
    except Exception as error:
        raise Unfit(f"its start fails with {type(error).__name__}: {error}") from error
    if not isinstance(start, State) or not isinstance(start, game.state_type or State):
        wanted = (game.state_type or State).__name__
        raise Unfit(f"its start is a {type(start).__name__}, not a {wanted}")
    if start.outcome is not None or not start.legal_moves():
        raise Unfit("its start has no move to make")
    return start


def _play_through(state: State) -> None:
    """Finds the slips that would otherwise show only in the middle of somebody's match."""
    rng = Random(0)
    for _ in range(_MOVES_TRIED):
        try:
            step = state.step(rng.choice(state.legal_moves()))
            outcome = step.state.outcome if isinstance(step, Step) else None
        except Exception:  # `check_game` has the words for the rest.
            return
        if not isinstance(step, Step):
            raise Unfit(f"_step must return a Step, not a {type(step).__name__}")
        if outcome and not isinstance(outcome.reason, Enum):
            raise Unfit("the reason must be a member of an Enum whose values are phrases")
        if outcome:
            return
        state = step.state
