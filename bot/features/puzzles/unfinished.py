"""The daily puzzles and hunts that a member can still score, with which the AI must not help."""

from collections.abc import Hashable

from bot.db import Store, Transaction
from bot.features.puzzles import days, hunt, line
from bot.features.puzzles.model import Attempt
from bot.features.puzzles.repository import AttemptRepository, SpentRepository
from bot.jobs.answers import Answers
from bot.jobs.pool import Pool, Urgency
from bot.jobs.scheduler import Now
from bot.match.questions import OpenPuzzle
from rules import GAMES, State
from rules.puzzles import PUZZLE_GAMES, number_for_day, puzzle, solution

_KEPT = 64


def _ahead(state: State) -> list[State]:
    return [state.play(move) for move in state.legal_moves()]


def _further(game: str, number: int) -> frozenset[Hashable]:
    """The solution's line, and all within two moves, lest a refusal tell which is the answer."""
    asked = puzzle(game, number)
    moves, first = solution(asked), _ahead(asked.state)
    second = [state for before in first for state in _ahead(before)]
    # A line that is played to the last seed or box ends as a great many games do.
    plies = len(moves) if asked.move_limit else len(moves) // 2 + 1
    solving = [line.after(asked.state, moves[:ply]) for ply in range(plies)]
    return frozenset(map(GAMES[game].canonical, first + second + solving))


class UnfinishedPuzzles:
    def __init__(self, store: Store, pool: Pool, now: Now) -> None:
        self._store, self._pool, self._now = store, pool, now
        self._further = Answers[frozenset[Hashable]](_KEPT)

    async def of(self, user_id: int, game: str) -> list[OpenPuzzle]:
        async with self._store.reading() as tx:
            attempts = await self._attempts(tx, user_id, game)
            if game == hunt.GAME:
                hunts = [hunt.after(await hunt.start_of(tx, a), a.moves) for a in attempts]
                return [OpenPuzzle(state.view(hunt.HUNTER)) for state in hunts]
        return [await self._with_line(attempt) for attempt in attempts]

    async def _attempts(self, tx: Transaction, user_id: int, game: str) -> list[Attempt]:
        """Those under way, and those that could be begun in some time zone."""
        now = self._now()
        current = days.current_anywhere(now)
        stored = await AttemptRepository(tx).since(user_id, current[0] - 1)
        attempts = [attempt for attempt in stored if attempt.game == game]
        if game in PUZZLE_GAMES:
            for day in set(current) - {attempt.day for attempt in attempts}:
                fresh = Attempt(user_id, game, day, 0, number_for_day(game, day))
                if not await SpentRepository(tx).has(fresh):
                    attempts.append(fresh)
        return [a for a in attempts if not a.is_over and (a.day in current or now < a.closes_at)]

    async def _with_line(self, attempt: Attempt) -> OpenPuzzle:
        which = attempt.game, attempt.number
        further = await self._further.to(
            which, lambda: self._pool.run(Urgency.TURN, attempt.user_id, _further, *which)
        )
        start = puzzle(*which).state
        here = line.after(start, attempt.moves)  # It may have left the solution's line.
        nearby = map(GAMES[attempt.game].canonical, [here, *_ahead(here)])
        return OpenPuzzle(start, further.union(nearby))
