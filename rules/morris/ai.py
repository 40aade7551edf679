"""An opponent that picks any legal move."""

from random import Random

from rules.ai.levels import Level
from rules.morris.state import MorrisState


def choose(state: MorrisState, _level: Level, rng: Random, _seconds: float | None) -> str:
    return rng.choice(state.legal_moves())
