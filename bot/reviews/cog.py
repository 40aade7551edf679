"""The Review button, which answers in private."""

from bot.chat.router import Router
from bot.jobs.answers import Answers
from bot.jobs.pool import Urgency
from bot.match.cog import Feature
from bot.match.limits import Limit
from bot.match.model import MatchView
from bot.match.parts import Status
from bot.match.play import require_status
from bot.match.screens.board import Extras
from bot.reviews import screens
from bot.ui.outlets import Reply
from bot.ui.tap import Controls, Tap
from bot.ui.words import _
from rules.review import TurningPoint, review

_REVIEWS = Limit(6)


class Reviews(Feature):
    def install(self, router: Router) -> None:
        self._reviews = Answers[list[TurningPoint]](kept=256)
        self.services.drawing.contributors.append(self._add_to_board)
        router.add_taps({"review": self._review}, about="match")

    async def _add_to_board(self, match: MatchView, extras: Extras) -> None:
        if match.result and match.progress.plies:
            extras.buttons.append(
                Controls(match.id, match.progress.revision).button(_("Review"), "review")
            )

    async def _review(self, reply: Reply, tap: Tap) -> None:
        reply.expect_private()
        services, user_id = self.services, reply.caller.user_id
        services.allowances.spend(user_id, _REVIEWS)
        match = await services.matches.get(tap.subject)
        require_status(match, Status.OVER)

        async def work() -> list[TurningPoint]:
            _match, record = await services.matches.record_of(match.id)
            return await services.pool.run(
                Urgency.LEISURE, user_id, review, record.start, record.moves
            )

        await reply.private(
            screens.review_screen(match.view(), await self._reviews.to(match.id, work))
        )
