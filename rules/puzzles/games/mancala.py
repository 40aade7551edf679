"""Mancala puzzles: endings with few enough seeds to count."""

from collections.abc import Hashable
from itertools import pairwise

from rules.ai.budget import UNLIMITED
from rules.mancala.ai import engine_for
from rules.mancala.state import MancalaState
from rules.puzzles.games.genre import Band, Genre
from rules.puzzles.oracle import EngineOracle, Oracle
from rules.puzzles.prover import MancalaProver

_MOST_SEEDS_IN_PLAY = 18


def _is_ending(state: MancalaState) -> bool:
    return sum(state.holes) - sum(state.scores) <= _MOST_SEEDS_IN_PLAY


class MancalaPuzzles(Genre[MancalaState]):
    is_race = False
    bands = tuple(Band(range(*pair), _is_ending) for pair in pairwise((3, 7, 8, 9, 11, 12, 14, 17)))

    def oracle(self, state: MancalaState, most_nodes: int = UNLIMITED) -> Oracle:
        return EngineOracle(engine_for, MancalaProver(engine_for(state), most_nodes))

    def shape(self, state: MancalaState) -> Hashable:
        return state.pits(state.to_move), state.pits(1 - state.to_move)
