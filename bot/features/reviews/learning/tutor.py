"""Sets a member's mistakes one after another, and judges their new tries."""

import asyncio

from bot.features.reviews.learning.model import (
    Exercise,
    NothingToLearn,
    NotYourMistake,
    Place,
    worth_setting,
)
from bot.features.reviews.learning.repository import MistakeRepository
from bot.features.reviews.reviewer import Reviewer
from bot.jobs.pool import Urgency
from bot.match.errors import GameMissing
from bot.match.play.fair_play import PositionCounts
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.refusal import Refusal
from rules.grading import puts_right


class Tutor:
    """It goes through one match, or `across` the member's recent ones."""

    def __init__(self, services: Services, reviewer: Reviewer, across: bool) -> None:
        self._services, self._reviewer, self._across = services, reviewer, across

    async def first(self, caller: Caller, match_id: int) -> Exercise:
        return await self._first_allowed(caller, await self._places(caller, match_id))

    async def after(self, caller: Caller, place: Place) -> Exercise:
        return await self._first_allowed(caller, await self._following(caller, place))

    async def at(self, caller: Caller, place: Place) -> Exercise:
        """Fair play is asked each time, since a rated game may have come to this position."""
        match = await self._services.matches.get(place.match_id)
        if (seat := match.seats.of(caller.user_id)) is None:
            raise NotYourMistake
        review = await self._reviewer.review(match.id, caller.user_id, is_opening=False)
        moment = await asyncio.to_thread(review.at, place.number)
        if moment.mistake is None or moment.mistake.point.seat != seat:
            raise NotYourMistake
        await self._services.fair_play.check_position(caller.user_id, moment.state)
        last_move = await asyncio.to_thread(review.move_before, moment.number)
        left = len(await self._following(caller, place))
        return Exercise(moment, moment.mistake, last_move, left)

    async def accepts(self, caller: Caller, exercise: Exercise, move: str) -> bool:
        """Whether a legal move is about as good as the best. If so, the mistake is put right."""
        point, state = exercise.mistake.point, exercise.moment.state
        if move == point.played:
            return False
        if move != point.better and not await self._services.pool.run(
            Urgency.HELP, caller.user_id, puts_right, state, point.played, move
        ):
            return False
        async with self._services.store.writing() as tx:
            await MistakeRepository(tx).solve(exercise.place)
        return True

    async def _first_allowed(self, caller: Caller, places: list[Place]) -> Exercise:
        """One that cannot be shown now must not block the way to the rest."""
        refusal: Refusal = NothingToLearn()
        for place in places:
            try:
                return await self.at(caller, place)
            except (PositionCounts, GameMissing) as why:
                refusal = why
        raise refusal

    async def _following(self, caller: Caller, place: Place) -> list[Place]:
        return [each for each in await self._places(caller, place.match_id) if each.follows(place)]

    async def _places(self, caller: Caller, match_id: int) -> list[Place]:
        if self._across:
            async with self._services.store.reading() as tx:
                return await MistakeRepository(tx).unsolved(caller.guild_id, caller.user_id)
        review = await self._reviewer.review(match_id, caller.user_id, is_opening=False)
        mistakes = worth_setting(review.analysis, review.match.seats.of(caller.user_id))
        return [Place(match_id, mistake.point.number) for mistake in mistakes]
