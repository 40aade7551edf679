"""The Review button, and the controls of the private review that it opens."""

import asyncio

from bot.chat.router import Router
from bot.core.allowances import Limit
from bot.core.events import MemberErased
from bot.features.reviews import records, screens
from bot.features.reviews.actions import OF_ONE_MATCH, OF_RECENT_MATCHES, Action
from bot.features.reviews.learning.taps import LearningTaps
from bot.features.reviews.model import Review
from bot.features.reviews.progress.accuracy import OwnAccuracy
from bot.features.reviews.retry import Retries
from bot.features.reviews.reviewer import Reviewer
from bot.match.cog import Feature
from bot.match.model import MatchView
from bot.match.screens.board import Extras
from bot.ui.links import Link
from bot.ui.outlets import Reply
from bot.ui.screen import GoTo, Screen
from bot.ui.tap import Tap

_OPENINGS, _STEPS = Limit(6), Limit(240)


class Reviews(Feature):
    def install(self, router: Router) -> None:
        self._reviewer, self._retries = Reviewer(self.services), Retries(self.services)
        self.services.drawing.contributors.append(self._add_to_board)
        taps = {
            Action.OPEN: self._open,
            Action.STEP: self._step,
            Action.RETRY: self._retry,
            Action.SUMMARY: self._summary,
        }
        router.add_taps(taps, about="match", repeatable=[Action.STEP])
        for practice in (OF_ONE_MATCH, OF_RECENT_MATCHES):
            learning = LearningTaps(self.services, self._reviewer, practice)
            router.add_taps(learning.handlers, about="match")
        own = OwnAccuracy(self.services, self._reviewer)
        router.add_taps(
            {Link.ACCURACY: own.open, Action.REVIEW_MORE: own.review_more}, about="profile"
        )
        self.services.events.subscribe(MemberErased, records.forget)

    async def _add_to_board(self, match: MatchView, extras: Extras) -> None:
        extras.buttons += screens.buttons(match)

    async def _review(self, reply: Reply, tap: Tap) -> Review:
        is_opening = tap.action == Action.OPEN
        self.services.allowances.spend(reply.caller.user_id, _OPENINGS if is_opening else _STEPS)
        await self.services.require_sight(reply.caller, tap.subject)
        return await self._reviewer.review(tap.subject, reply.caller.user_id, is_opening)

    async def _open(self, reply: Reply, tap: Tap) -> None:
        reply.expect_private()
        review = await self._review(reply, tap)
        opening = review.opening_for(reply.caller.user_id)
        number = int(tap.detail) if tap.detail.isdecimal() else opening
        await reply.private(await _drawn(reply, review, number))

    async def _summary(self, reply: Reply, tap: Tap) -> None:
        review = await self._review(reply, tap)
        await reply.private(
            await asyncio.to_thread(lambda: screens.summary_screen(review.at(tap.revision)))
        )

    async def _step(self, reply: Reply, tap: Tap) -> None:
        review = await self._review(reply, tap)
        await reply.update(await _drawn(reply, review, tap.revision))

    async def _retry(self, reply: Reply, tap: Tap) -> None:
        review = await self._review(reply, tap)
        moment = await asyncio.to_thread(review.at, tap.revision)
        match = await self._retries.open(reply.caller, moment)
        await self.services.presenter.answer(reply, match, anew=True)
        if reply.caller.on_page:
            await reply.private(Screen("", on_page=GoTo(match.id)))


async def _drawn(reply: Reply, review: Review, number: int) -> Screen:
    side = review.match.seats.of(reply.caller.user_id)
    if reply.caller.on_page:
        return await asyncio.to_thread(lambda: screens.page_screen(review.at(number), side))
    may_attach = reply.may_attach
    return await asyncio.to_thread(
        lambda: screens.review_screen(review.at(number), side, may_attach)
    )
