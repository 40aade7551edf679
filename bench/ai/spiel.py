"""OpenSpiel's C++ MCTS as a player. It follows each game on a board of its own."""

import re
from random import Random
from typing import Any

import pyspiel

from harness.ai.arena import Player
from rules import State

# The settings of OpenSpiel's own MCTS example, with time as the only limit.
_EXPLORATION = 2.0
_ROLLOUTS = 1
_NO_LIMIT = 10**9
_MEGABYTES = 1000


class Mcts(Player):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.name = f"OpenSpiel MCTS at {seconds * 1000:.0f} ms"

    def board_for(self, start: State) -> Any:
        raise NotImplementedError

    def actions(self, state: State, move: str) -> tuple[int, ...]:
        """One of our moves in OpenSpiel's terms."""
        raise NotImplementedError

    def begin(self, start: State, rng: Random) -> None:
        self.board = self.board_for(start)
        self.bot = pyspiel.MCTSBot(
            self.board.get_game(),
            pyspiel.RandomRolloutEvaluator(_ROLLOUTS, rng.getrandbits(30)),
            uct_c=_EXPLORATION,
            max_simulations=_NO_LIMIT,
            max_memory_mb=_MEGABYTES,
            solve=True,
            seed=rng.getrandbits(30),
            verbose=False,
            max_wall_clock_time=self.seconds,
        )

    def choose(self, state: State) -> str:
        moves = {self.actions(state, move): move for move in state.legal_moves()}
        board, chosen = self.board.clone(), list[int]()
        while tuple(chosen) not in moves:
            chosen.append(self.bot.step(board))
            board.apply_action(chosen[-1])
        return moves[tuple(chosen)]

    def observe(self, state: State, move: str) -> None:
        ours = {self.actions(state, legal)[0] for legal in state.legal_moves()}
        if ours != set(self.board.legal_actions()) or state.to_move != self.board.current_player():
            raise RuntimeError(f"OpenSpiel's rules differ from ours at {state.position()}")
        for action in self.actions(state, move):
            self.board.apply_action(action)

    def calls_it_a_draw(self) -> bool:
        """Its Morris is drawn after 200 moves, and ours after 250."""
        if self.board.is_terminal() and any(self.board.returns()):
            raise RuntimeError(f"only OpenSpiel sees a winner in\n{self.board}")
        return bool(self.board.is_terminal())


class MancalaMcts(Mcts):
    def board_for(self, start: State) -> Any:
        return pyspiel.load_game("mancala").new_initial_state()

    def actions(self, state: State, move: str) -> tuple[int, ...]:
        return (7 * state.to_move + int(move),)


class MorrisMcts(Mcts):
    """A removal is an action of its own there, so it gets a second search."""

    _POINTS = re.findall("..", "a7d7g7b6d6f6c5d5e5a4b4c4e4f4g4c3d3e3b2d2f2a1d1g1")

    def board_for(self, start: State) -> Any:
        return pyspiel.load_game("nine_mens_morris").new_initial_state()

    def actions(self, state: State, move: str) -> tuple[int, ...]:
        points = [self._POINTS.index(name) for name in re.split("[-x]", move)]
        if "-" in move:
            points[:2] = [24 + 24 * points[0] + points[1]]
        return tuple(points)


class DotsMcts(Mcts):
    """The border is drawn before the game. That takes an even number of moves and no box."""

    def board_for(self, start: State) -> Any:
        self.width, self.height = (int(str(start.options[side])) for side in ("width", "height"))
        size = {"num_cols": self.width, "num_rows": self.height}
        board = pyspiel.load_game("dots_and_boxes", size).new_initial_state()
        for column in range(self.width):
            for row in (0, self.height):
                board.apply_action(self._across(row, column))
        for row in range(self.height):
            for column in (0, self.width):
                board.apply_action(self._upright(row, column))
        return board

    def actions(self, state: State, move: str) -> tuple[int, ...]:
        row, column = int(move[1:-1]) - 1, ord(move[0]) - ord("a")
        if move.endswith("d"):
            return (self._across(row + 1, column),)
        return (self._upright(row, column + 1),)

    def _across(self, row: int, column: int) -> int:
        return row * self.width + column

    def _upright(self, row: int, column: int) -> int:
        return (self.height + 1) * self.width + row * (self.width + 1) + column
