"""Hints during a game, and the review and the replay after it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from bot import pictures
from bot.coaching.repository import HintRepository
from bot.jobs.answers import Answers
from bot.jobs.pool import Urgency
from bot.match.limits import Limit
from bot.match.model import Match, MatchFacts, MatchView
from bot.match.parts import Status
from bot.match.play import require_status, require_turn
from bot.match.services import Services
from bot.ui.refusal import Refusal
from rules import Level, State, choose_move
from rules.ai import seconds_against_people
from rules.review import TurningPoint, review

T = TypeVar("T")
_HINTS, _REVIEWS, _REPLAYS = Limit(30), Limit(6), Limit(6)


class NoHintsHere(Refusal): ...


def allows_hints(match: MatchFacts) -> bool:
    return len(match.seats.ais) == 1 and not match.terms.formal


class Coach:
    def __init__(self, services: Services) -> None:
        self._matches, self._pool = services.matches, services.pool
        self._spend = services.allowances.spend
        self._hints = Answers[str](kept=256)
        self._reviews = Answers[list[TurningPoint]](kept=256)
        self._replays = Answers[bytes](kept=8)

    async def hint(self, match_id: int, user_id: int, revision: int) -> tuple[MatchView, str]:
        self._spend(user_id, _HINTS)
        match = await self._matches.get_in_time(match_id)
        _require_hints(match, user_id, revision)
        state, seconds = match.state, seconds_against_people(Level.EXPERT)
        move = await self._hints.to(
            (match_id, revision),
            lambda: self._pool.run(
                Urgency.HELP, user_id, choose_move, state, Level.EXPERT, Random(revision), seconds
            ),
        )
        async with self._matches.changing(match_id) as change:
            _require_hints(change.match, user_id, revision)
            change.match.terms.assisted = True
            await HintRepository(change.tx).count(match_id, revision)
        return match.view(match.to_move), move

    async def review(self, match_id: int, user_id: int) -> tuple[MatchView, list[TurningPoint]]:
        self._spend(user_id, _REVIEWS)
        return await self._studied(match_id, user_id, self._reviews, review)

    async def replay(self, match_id: int, user_id: int) -> tuple[MatchView, bytes]:
        self._spend(user_id, _REPLAYS)
        return await self._studied(match_id, user_id, self._replays, pictures.animate)

    async def _studied(
        self,
        match_id: int,
        user_id: int,
        answers: Answers[T],
        study: Callable[[State, Sequence[str]], T],
    ) -> tuple[MatchView, T]:
        match = await self._matches.get(match_id)
        require_status(match, Status.OVER)

        async def work() -> T:
            _match, record = await self._matches.record_of(match_id)
            return await self._pool.run(Urgency.LEISURE, user_id, study, record.start, record.moves)

        return match.view(), await answers.to(match_id, work)


def _require_hints(match: Match, user_id: int, revision: int) -> None:
    require_turn(match, user_id, revision)
    if not allows_hints(match):
        raise NoHintsHere
