"""When an AI agrees to a draw."""

from collections.abc import Sequence

from rules.game import Seat, State
from rules.registry import game_of


def takes_draw(start: State, moves: Sequence[str], seat: Seat) -> bool:
    """Whether the AI in this seat takes a draw after these moves."""
    state = start
    for move in moves:
        state = state.play(move)
    prospect = game_of(state).weigh(state.view(state.to_move), 20_000)
    return prospect is not None and prospect.proven and prospect.share == 0.5
