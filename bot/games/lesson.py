"""A lesson is a few positions, each with a move to find. The learner always has seat 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any
from zlib import crc32

from bot.games.pad import Played
from rules import GAMES, State


@dataclass(frozen=True)
class Step:
    """Moves are given as shell patterns of their written form. One tap may make several."""

    position: str
    task: str
    right: tuple[str, ...]
    learnt: str
    wrong: Mapping[str, str]
    """Why a move is not the one. The first pattern that fits counts."""
    lead_in: str = ""
    """Moves that are played from the position before the learner's."""
    is_whole_turn: bool = False
    """Whether its moves are made one by one, and judged together once the turn is over."""
    on_page: Mapping[str, Any] = field(default_factory=dict)
    """The fields that differ on the page, which has neither buttons nor letters for pieces."""

    def fault_of(self, moves: Sequence[str]) -> str | None:
        tried = " ".join(moves)
        if any(fnmatchcase(tried, pattern) for pattern in self.right):
            return None
        return next(why for pattern, why in self.wrong.items() if fnmatchcase(tried, pattern))

    def answer(self, state: State) -> list[str]:
        singles = ([move] for move in state.legal_moves() if self.fault_of([move]) is None)
        return next(singles, self.right[0].split())


@dataclass(frozen=True)
class Lesson:
    game: str
    steps: tuple[Step, ...]
    number: int = 0
    """Stands for it in buttons, so it never changes. Unless given, it follows from the game."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "number", self.number or crc32(self.game.encode()))

    def set_out(self, index: int) -> tuple[State, list[Played]]:
        """The position in which a step's move is to be found, and the turn that led to it."""
        step = self.steps[index]
        state, played = play_all(GAMES[self.game].new({}, step.position), step.lead_in.split())
        return state, played[-1:]


def play_all(state: State, moves: Sequence[str]) -> tuple[State, list[Played]]:
    played = []
    for move in moves:
        made = state.step(move)
        played.append(Played.of(state.to_move, made.move, made.remark))
        state = made.state
    return state, played
