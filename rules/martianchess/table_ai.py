"""The opponents at a table of more than two."""

from random import Random

from rules.ai.judgement import Judgement, Prospect
from rules.ai.levels import Strength, rung_of, takes_rungs
from rules.ai.multiplayer import TablePlayer
from rules.martianchess.state import MartianChessState


def _player(state: MartianChessState) -> TablePlayer:
    return TablePlayer(state, state.players, lambda reached: reached.standings)


@takes_rungs
def choose(state: MartianChessState, level: Strength, rng: Random, seconds: float | None) -> str:
    return _player(state).choose(rung_of(level), rng, seconds)


def judge(state: MartianChessState, played: str, nodes: int) -> Judgement | None:
    return _player(state).judge(played, nodes // 32)


def weigh_seats(state: MartianChessState, nodes: int) -> tuple[Prospect, ...]:
    return _player(state).weigh(nodes // 32)
