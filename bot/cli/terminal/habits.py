"""The four probabilities of tic-tac-toe's human-like opponent."""

from collections.abc import Mapping
from dataclasses import asdict

from rules import HumanLike, State
from rules.phrases import InputError
from rules.tictactoe.state import TicTacToeState

MEANINGS = {
    "corner_prob": "answers an opening in the centre with a corner",
    "defence_prob": "blocks a threat",
    "offense_prob": "attacks instead of blocking",
    "random_prob": "plays anywhere instead of blocking",
}
DEFAULTS: dict[str, float] = asdict(HumanLike())
_ADD_UP_TO_ONE = ("defence_prob", "offense_prob", "random_prob")


def has_habits(state: State) -> bool:
    return isinstance(state, TicTacToeState)


def probability(text: str) -> float:
    try:
        if 0 <= (chance := float(text)) <= 1:
            return chance
    except ValueError:
        pass
    raise InputError("a probability is a number from 0 to 1, as 0.75")


def completed(given: Mapping[str, float]) -> dict[str, float]:
    """Those of the last three that are not given share what is left, as the defaults do."""
    left = max(1 - sum(given.get(name, 0) for name in _ADD_UP_TO_ONE), 0)
    shares = {name: DEFAULTS[name] for name in _ADD_UP_TO_ONE if name not in given}
    rest = {name: min(left * share / sum(shares.values()), 1) for name, share in shares.items()}
    return DEFAULTS | rest | dict(given)


def habits_from(given: Mapping[str, float]) -> HumanLike:
    try:
        return HumanLike(**completed(given))
    except ValueError as error:
        raise InputError(str(error)) from None
