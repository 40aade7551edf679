"""Hints during a game, and the review and the replay after it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from bot.matches.allowances import Allowances, Costly
from bot.matches.answers import Answers
from bot.matches.change import Change
from bot.matches.desk import Desk
from bot.matches.play import require_turn
from bot.matches.pool import Pool, Urgency
from bot.matches.records import record_of
from bot.matches.refusal import Refusal
from bot.store.match import Match, Status
from rules import Level, State, choose_move
from rules.ai import seconds_against_people
from rules.review import TurningPoint, review

T = TypeVar("T")
Study = Callable[[State, Sequence[str]], T]


class Coach:
    def __init__(self, desk: Desk, pool: Pool, allowances: Allowances) -> None:
        self._desk = desk
        self._pool = pool
        self._allowances = allowances
        self._hints = Answers[str](kept=256)
        self._reviews = Answers[list[TurningPoint]](kept=256)
        self._replays = Answers[bytes](kept=8)

    async def hint(self, match_id: int, user_id: int, revision: int) -> tuple[Match, str]:
        """Asking again in the same position counts once."""
        self._allowances.spend(user_id, Costly.HINT)
        async with self._desk.acting(match_id, changes=False) as change:
            _require_hints(change, user_id, revision)
        state, seconds = change.match.state, seconds_against_people(Level.EXPERT)
        move = await self._hints.to(
            (match_id, revision),
            lambda: self._pool.run(
                Urgency.HELP, user_id, choose_move, state, Level.EXPERT, Random(revision), seconds
            ),
        )
        async with self._desk.changing(match_id) as change:
            _require_hints(change, user_id, revision)
            match = change.match
            match.hints, match.hinted = match.hints + (match.hinted != revision), revision
        return match, move

    async def review(self, match_id: int, user_id: int) -> tuple[Match, list[TurningPoint]]:
        self._allowances.spend(user_id, Costly.REVIEW)
        return await self._studied(match_id, user_id, self._reviews, review)

    async def replay(
        self, match_id: int, user_id: int, animate: Study[bytes]
    ) -> tuple[Match, bytes]:
        self._allowances.spend(user_id, Costly.REPLAY)
        return await self._studied(match_id, user_id, self._replays, animate)

    async def _studied(
        self, match_id: int, user_id: int, answers: Answers[T], study: Study[T]
    ) -> tuple[Match, T]:
        match = await self._desk.get(match_id)
        if match.status is not Status.OVER:
            raise Refusal("This match is still being played.")

        async def work() -> T:
            _, record = await record_of(self._desk, match_id)
            return await self._pool.run(Urgency.LEISURE, user_id, study, record.start, record.moves)

        return match, await answers.to(match_id, work)


def _require_hints(change: Change, user_id: int, revision: int) -> None:
    require_turn(change, user_id, revision)
    if not change.match.allows_hints:
        raise Refusal("Hints are for games against the AI, outside tournaments.")
