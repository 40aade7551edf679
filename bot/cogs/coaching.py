"""The Hint, Review and Replay buttons. Each answers in private."""

from bot import pictures
from bot.boards.coaching import hint_screen, replay_screen, review_screen
from bot.boards.tap import Action, Tap
from bot.chat.reply import Reply
from bot.cogs.base import ClubCog, on_tap


class Coaching(ClubCog):
    @on_tap(Action.HINT)
    async def hint(self, reply: Reply, tap: Tap, user: int) -> None:
        reply.expect_private()
        match, move = await self.club.coach.hint(tap.subject, user, tap.revision)
        await reply.private(hint_screen(match, move))

    @on_tap(Action.REVIEW)
    async def review(self, reply: Reply, tap: Tap, user: int) -> None:
        reply.expect_private()
        await reply.private(review_screen(*await self.club.coach.review(tap.subject, user)))

    @on_tap(Action.REPLAY)
    async def replay(self, reply: Reply, tap: Tap, user: int) -> None:
        reply.expect_private()
        match, gif = await self.club.coach.replay(tap.subject, user, pictures.animate)
        await reply.private(replay_screen(match, gif))
