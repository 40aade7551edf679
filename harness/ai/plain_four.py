"""Connect Four as a plug-in with no AI of its own would have it, to measure the general search."""

from rules import Game
from rules.connectfour import GAME as OURS
from rules.connectfour import ConnectFourState

_BOARD = sum(0b111111 << 7 * column for column in range(7))
_CENTRE = 0b111111 << 21


def _promise(own: int, other: int) -> int:
    """The centre column, and the lines of four that are still open and half filled or more."""
    room, worth = _BOARD & ~other, 3 * (own & _CENTRE).bit_count()
    for d in (1, 6, 7, 8):
        lines = room & room >> d & room >> 2 * d & room >> 3 * d
        a, b, c, e = own, own >> d, own >> 2 * d, own >> 3 * d
        two, three = a & b | c & e | (a | b) & (c | e), a & b & (c | e) | c & e & (a | b)
        worth += 2 * (lines & two).bit_count() + 5 * (lines & three).bit_count()
    return worth


def _evaluate(state: ConnectFourState) -> float:
    own, other = state.discs[state.to_move], state.discs[1 - state.to_move]
    return _promise(own, other) - _promise(other, own)


GAME = Game(
    OURS.name,
    OURS.title,
    rules=OURS.rules,
    state_type=ConnectFourState,
    start=OURS.start,
    read_position=OURS.read_position,
    evaluate=_evaluate,
)
