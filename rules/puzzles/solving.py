"""Plays the defence of a puzzle, and judges the solver's moves."""

from collections.abc import Iterator, Sequence
from functools import reduce

from rules.game import State, Step
from rules.phrases import InputError, phrase
from rules.puzzles.games import GENRES
from rules.puzzles.model import Puzzle, Response
from rules.puzzles.oracle import Oracle
from rules.puzzles.prover import NO_LIMIT

_LEAST_HORIZON = 6
"""A solver who takes a slow way to the win is still resisted for at least this many plies ahead."""
_GLANCE = 2


def respond(puzzle: Puzzle, played: Sequence[str]) -> Response:
    """Judge the last of both sides' moves so far, which is the solver's. It may be illegal."""
    before = reduce(State.play, played[:-1], puzzle.state)
    if not played or (before.to_move != puzzle.state.to_move and not before.outcome):
        raise InputError(phrase("the last move must be the solver's"))
    state = before.play(played[-1])
    return Analysis(puzzle, GENRES[puzzle.game].oracle(state)).respond(state, len(played))


def solution(puzzle: Puzzle) -> list[str]:
    """Both sides' moves to the end: the quickest win against the replies that `respond` gives."""
    analysis = Analysis(puzzle, GENRES[puzzle.game].oracle(puzzle.state))
    return [step.move for step in analysis.main_line()]


class Analysis:
    """Best play in a puzzle. Throughout, `ply` counts the moves that led to a state."""

    def __init__(self, puzzle: Puzzle, oracle: Oracle) -> None:
        self._puzzle, self._oracle = puzzle, oracle
        self._genre, self._solver = GENRES[puzzle.game], puzzle.state.to_move

    def is_won(self, state: State, ply: int) -> bool:
        """Whether the solver can still force the win that the puzzle asks for."""
        plies = self._puzzle.depth - ply if self._genre.is_race else NO_LIMIT
        return plies >= 0 and self._oracle.wins(state, self._solver, plies)

    def respond(self, state: State, ply: int) -> Response:
        if not self.is_won(state, ply):
            return Response(False, refutation=tuple(self._refutation(state, ply)))
        reply: list[str] = []
        while not state.outcome and state.to_move != self._solver:
            step = self._longest_defence(state, ply + len(reply))
            reply.append(step.move)
            state = step.state
        return Response(True, tuple(reply), solved=state.outcome is not None)

    def main_line(self) -> list[Step[State]]:
        line = [self._puzzle.state.step(self._puzzle.answer)]
        while not (state := line[-1].state).outcome:
            best = self._quickest_win if state.to_move == self._solver else self._longest_defence
            line.append(best(state, len(line)))
        return line

    def _likeliest_first(self, state: State) -> list[Step[State]]:
        """Among moves that are as good as each other, the one that a person would expect."""

        def appeal(step: Step[State]) -> tuple[int, int]:
            return self._oracle.lead(step.state, state.to_move), self._genre.gain(state, step.state)

        return sorted(map(state.step, state.legal_moves()), key=appeal, reverse=True)

    def _quickest_win(self, state: State, ply: int) -> Step[State]:
        plies = self._oracle.distance(state, self._solver, self._puzzle.depth - ply)
        assert plies is not None
        steps = self._likeliest_first(state)
        return next(s for s in steps if self._oracle.wins(s.state, self._solver, plies - 1))

    def _longest_defence(self, state: State, ply: int) -> Step[State]:
        horizon = max(self._puzzle.depth - ply, _LEAST_HORIZON)
        plies = self._oracle.distance(state, self._solver, horizon) or horizon + 1
        steps = self._likeliest_first(state)
        if plies == 1:
            return steps[0]
        return next(s for s in steps if not self._oracle.wins(s.state, self._solver, plies - 2))

    def _refutation(self, state: State, ply: int) -> Iterator[str]:
        while not state.outcome and state.to_move == self._solver:
            step = self._likeliest_first(state)[0]
            yield step.move
            state, ply = step.state, ply + 1
        while not state.outcome and state.to_move != self._solver:
            step = self._escape(state, ply)
            yield step.move
            state, ply = step.state, ply + 1

    def _escape(self, state: State, ply: int) -> Step[State]:
        """A defence that holds: if it can, one that wins, or else is not lost a moment later."""
        oracle, sight = self._oracle, _GLANCE if self._genre.is_race else NO_LIMIT

        def merit(step: Step[State]) -> tuple[bool, bool]:
            wins = oracle.wins(step.state, state.to_move, sight)
            return wins, wins or not oracle.wins(step.state, self._solver, _GLANCE)

        steps = sorted(self._likeliest_first(state), key=merit, reverse=True)
        return next(step for step in steps if not self.is_won(step.state, ply + 1))
