"""A stand-in for someone who has just learnt the rules, and the slips that anyone would notice.

Both go by the rules alone, and share nothing with the opponents that they measure.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any

from harness.ai.arena import Player
from rules import State
from rules.battleship import BattleshipState
from rules.battleship.grid import NAMES
from rules.battleship.wrecks import beside_hits
from rules.mancala import MancalaState
from rules.morris import MorrisState

_WON = 1000
_CARELESS = 0.25
_MATERIAL: dict[type, Callable[[Any], tuple[float, float]]] = {
    MorrisState: lambda state: (state.left(0), state.left(1)),
    MancalaState: lambda state: (state.scores[0] / 4, state.scores[1] / 4),
}
"""Each side's pieces, where that is not the score. A pit's first four seeds count as one."""


def _lead(state: State, seat: int) -> float:
    if state.outcome is not None:
        return {seat: _WON, None: 0}.get(state.outcome.winner, -_WON)
    count = _MATERIAL.get(type(state))
    held = count(state) if count else state.scores or (0, 0)
    return held[seat] - held[1 - seat]


def _next_states(state: State) -> list[State]:
    return [state.play(move) for move in state.legal_moves()]


def _is_turn_of(state: State, seat: int) -> bool:
    return state.outcome is None and state.to_move == seat


def _after_the_reply(state: State, seat: int, to_beat: float) -> float:
    """It stops at the first reply that leaves no more than `to_beat`."""
    if not _is_turn_of(state, 1 - seat):
        return _lead(state, seat)
    worst = inf
    for reply in state.legal_moves():
        if (worst := min(worst, _lead(state.play(reply), seat))) <= to_beat:
            break
    return worst


def _wounded(state: BattleshipState) -> list[str]:
    return [NAMES[square] for square in beside_hits(state.view(state.to_move).target)]


class Beginner(Player):
    """Takes the most that it can, and three times in four checks what the reply could take.

    It has no plan and no feel for position. In Battleship it fires beside hits, or anywhere.
    """

    name = "a beginner"

    def choose(self, state: State) -> str:
        moves = state.legal_moves()
        if isinstance(state, BattleshipState):
            return self.rng.choice(_wounded(state) or moves)
        is_careless, seat = self.rng.random() < _CARELESS, state.to_move
        self.rng.shuffle(moves)
        best, most = moves[0], -inf
        for move in moves:
            reached = state.play(move)
            worth = _lead(reached, seat) if is_careless else _after_the_reply(reached, seat, most)
            if worth > most:
                best, most = move, worth
        return best


def _drops_a_piece(state: State, reached: State) -> bool:
    """Whether a reply wins the game, or a piece that the next move cannot make up for."""
    seat = state.to_move
    down = _lead(state, seat) - 1
    if not _is_turn_of(reached, 1 - seat):
        return _lead(reached, seat) == -_WON
    return any(
        _lead(reply, seat) <= down
        and not (
            _is_turn_of(reply, seat)
            and any(_lead(answer, seat) > down for answer in _next_states(reply))
        )
        for reply in _next_states(reached)
    )


@dataclass
class Slips:
    moves: int = 0
    gifts: int = 0
    """Moves that drop a piece or the game at once, when another move would not."""
    wins_in_one: int = 0
    wins_passed: int = 0

    def __str__(self) -> str:
        return (
            f"gives something away in {self.gifts / self.moves:.1%} of {self.moves} moves; "
            f"passes up {self.wins_passed} of {self.wins_in_one} wins in one"
        )

    def count(self, state: State, move: str) -> None:
        self.moves += 1
        if isinstance(state, BattleshipState):
            self._count_shot(state, move)
            return
        reached, others = state.play(move), _next_states(state)
        if any(_lead(other, state.to_move) == _WON for other in others):
            self.wins_in_one += 1
            self.wins_passed += _lead(reached, state.to_move) != _WON
        if _drops_a_piece(state, reached):
            self.gifts += not all(_drops_a_piece(state, other) for other in others)

    def _count_shot(self, state: BattleshipState, move: str) -> None:
        """A gift is a shot that leaves a wounded ship for a square that is not next to it.

        A win in one counts if it is the only square left beside a hit.
        """
        wounded = _wounded(state)
        self.gifts += bool(wounded) and move not in wounded
        if len(wounded) == 1 and state.play(wounded[0]).outcome:
            self.wins_in_one += 1
            self.wins_passed += move not in wounded


class Watched(Player):
    """Plays as another player does, and counts that player's slips."""

    def __init__(self, player: Player) -> None:
        self.name = player.name
        self.slips = Slips()
        self._player = player

    def choose(self, state: State) -> str:
        self._player.rng = self.rng
        move = self._player.choose(state)
        self.slips.count(state, move)
        return move
