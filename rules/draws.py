"""When an AI agrees to a draw."""

from collections.abc import Sequence
from itertools import accumulate

from rules.ai.judgement import Prospect
from rules.game import Seat, State
from rules.registry import game_of

_OPENING_MOVES = 20
_NODES = 10_000
_EVEN = 0.5
_SLIGHT_EDGE = 0.65
"""An edge that has come to nothing for so long is not worth playing on for."""


def takes_draw(start: State, moves: Sequence[str], seat: Seat) -> bool:
    """Whether the AI in this seat takes a draw after these moves: it has nothing to play for.

    At a table of more than two it plays on.
    """
    game = game_of(start)
    if not game.can_stall or game.seats(start) > 2:
        return False
    if len(moves) < _OPENING_MOVES and (game.is_start(start) or game.is_dealt(start.options)):
        return False
    states = list(accumulate(moves, lambda state, move: state.play(move), initial=start))
    state = states[-1]
    if state.outcome is not None:
        return False
    prospect = game.weigh(state.view(state.to_move), _NODES)
    if prospect == Prospect.certain(0):
        return True
    return game.is_stalled(states) and not _is_ahead(state, prospect, seat)


def _is_ahead(state: State, prospect: Prospect | None, seat: Seat) -> bool:
    leads = state.scores is not None and state.scores[seat] > state.scores[1 - seat]
    if prospect is None:
        return leads
    share = prospect.share if state.to_move == seat else 1 - prospect.share
    return share > (_EVEN if leads else _SLIGHT_EDGE)
