"""The exact result of every Morris move, once three pieces face three or four."""

from rules.ai.endgame import Endgame, Solved
from rules.morris.notation import Move
from rules.morris.retrograde import loses_in, wins_in
from rules.morris.state import FEWEST_PIECES, MOVE_LIMIT, MorrisState

_SOLVED_COUNTS = ([3, 3], [3, 4])
_DRAWN = Solved(0)


def solved(state: MorrisState) -> Endgame | None:
    if any(state.hands) or sorted(map(state.left, (0, 1))) not in _SOLVED_COUNTS:
        return None
    results = {str(move): _without_a_limit(state, move) for move in state.moves()}
    # The winner cannot be quicker, so a win that needs more moves than are left is a draw.
    left = MOVE_LIMIT - state.moves_made
    return {move: end if (end.moves or 0) <= left else _DRAWN for move, end in results.items()}


def _without_a_limit(state: MorrisState, move: Move) -> Solved:
    own, theirs = state.moved(move.start, move.end), state.pieces[1 - state.to_move]
    if move.removed is not None:
        theirs ^= 1 << move.removed
    if theirs.bit_count() < FEWEST_PIECES:
        return Solved(1, 1)
    if (length := loses_in(theirs, own, state.variant)) is not None:
        return Solved(1, length + 1)
    if (length := wins_in(theirs, own, state.variant)) is not None:
        return Solved(-1, length + 1)
    return _DRAWN
