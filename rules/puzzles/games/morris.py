"""Morris puzzles: leave the other side two pieces, or no move."""

from collections.abc import Hashable
from itertools import product

from rules.ai.budget import UNLIMITED
from rules.morris.ai import engine_for
from rules.morris.board import NAMES, each
from rules.morris.state import MOVE_LIMIT, MorrisState
from rules.puzzles.games.genre import Band, Genre
from rules.puzzles.oracle import EngineOracle, Oracle
from rules.puzzles.prover import Prover

_DEPTHS = (3, 3, 5, 5, 5, 7, 7)
# The second pair swaps the inner ring with the outer.
_AXES = (("0123456", "6543210"), ("2103654", "4563012"))
_PLACES = [("abcdefg".index(name[0]), int(name[1]) - 1) for name in NAMES]
_MIRRORS = [
    [(across[x] + up[y])[::order] for x, y in _PLACES]
    for axes in _AXES
    for across, up, order in product(axes, axes, (1, -1))
]


def _is_ending(state: MorrisState) -> bool:
    return state.moves_made + max(_DEPTHS) < MOVE_LIMIT and max(state.hands) <= 2


class MorrisPuzzles(Genre[MorrisState]):
    is_race = True
    bands = tuple(Band(range(depth, depth + 1), _is_ending) for depth in _DEPTHS)
    boards = ({"variant": "uu"}, {"variant": "nine"})

    def oracle(self, state: MorrisState, most_nodes: int = UNLIMITED) -> Oracle:
        return EngineOracle(engine_for, Prover(engine_for(state), most_nodes))

    def shape(self, state: MorrisState) -> Hashable:
        sides = [each(state.pieces[seat]) for seat in (state.to_move, 1 - state.to_move)]
        return min(
            tuple(tuple(sorted(mirror[point] for point in side)) for side in sides)
            for mirror in _MIRRORS
        )

    def gain(self, before: MorrisState, after: MorrisState) -> int:
        return before.left(after.to_move) - after.left(after.to_move)
