"""Remembers what the latest position lines read as, since each is read again at the next tap.

It is keyed by the whole line, so it cannot go stale, whichever process made the move.
"""

from collections import OrderedDict

from rules import GAMES, State

_KEPT = 512
_states = OrderedDict[tuple[str, str], State]()


def read(game: str, position: str) -> State:
    return _states.get((game, position)) or GAMES[game].new({}, position)


def write(game: str, state: State) -> str:
    position = state.position()
    _states[game, position] = state
    if len(_states) > _KEPT:
        _states.popitem(last=False)
    return position
