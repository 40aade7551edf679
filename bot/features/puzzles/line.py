"""Playing out a puzzle's line against the best defence."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from bot.features.puzzles.model import Attempt, Mistake
from bot.games import Played
from bot.jobs.answers import Answers
from bot.jobs.pool import Pool, Urgency
from rules import IllegalMove, State
from rules.puzzles import Response, puzzle, respond, solution

_KEPT = 2000


def after(start: State, moves: Sequence[str]) -> State:
    return reduce(State.play, moves, start)


def turns_of(start: State, moves: Sequence[str]) -> list[list[Played]]:
    turns, state = list[list[Played]](), start
    for move in moves:
        step = state.step(move)
        if not turns or turns[-1][0].seat != state.to_move:
            turns.append([])
        turns[-1].append(Played.of(state.to_move, step.move, step.remark))
        state = step.state
    return turns


class Defence:
    """Everyone has the same puzzles and tries much the same moves, so the answers are kept."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._responses, self._solutions = Answers[Response](_KEPT), Answers[list[str]](_KEPT)

    async def answer(self, attempt: Attempt, moves: list[str]) -> Attempt:
        """An illegal move, or a wrong one that has been tried already, costs nothing."""
        asked, before = puzzle(attempt.game, attempt.number), attempt.moves
        try:
            [turn] = turns_of(after(asked.state, before), moves)
        except IllegalMove:
            return attempt
        moves = [played.move for played in turn]
        if any(mistake.moves == moves for mistake in attempt.tried_here):
            return attempt
        # A win that is thrown away stays so, and the last of a tap's moves speaks for them all.
        response = await self._responses.to(
            (asked.game, asked.number, *before, *moves),
            lambda: self._pool.run(Urgency.HELP, attempt.user_id, respond, asked, before + moves),
        )
        if response.correct:
            score = attempt.tries_left if response.solved else None
            return replace(attempt, moves=[*before, *moves, *response.reply], score=score)
        mistakes = [*attempt.mistakes, Mistake(len(before), moves, list(response.refutation))]
        return replace(attempt, mistakes=mistakes, score=None if attempt.tries_left > 1 else 0)

    async def solution(self, attempt: Attempt) -> list[str]:
        asked = puzzle(attempt.game, attempt.number)
        return await self._solutions.to(
            (asked.game, asked.number),
            lambda: self._pool.run(Urgency.HELP, attempt.user_id, solution, asked),
        )
