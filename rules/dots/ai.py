"""An opponent that picks any legal move."""

from random import Random

from rules.ai.levels import Level
from rules.dots.state import DotsState


def choose(state: DotsState, _level: Level, rng: Random, _seconds: float | None) -> str:
    return rng.choice(state.legal_moves())
