"""A member's accuracy, for their profile and for themselves."""

import asyncio
from contextlib import suppress

from bot.core.allowances import Limit, TooOften
from bot.db import Transaction
from bot.features.reviews.learning.repository import MistakeRepository
from bot.features.reviews.progress import screens
from bot.features.reviews.progress.repository import AccuracyRepository
from bot.features.reviews.reviewer import Reviewer
from bot.match.errors import NoSuchMatch
from bot.match.play.fair_play import PositionCounts
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.outlets import Reply
from bot.ui.screen import Screen
from bot.ui.tap import Tap
from rules import GAMES

_LOOKS, _CATCH_UPS = Limit(15), Limit(2)
_REVIEWED_AT_ONCE = 5


async def accuracy_in_profile(
    tx: Transaction, guild_id: int, user_id: int, _now: float
) -> list[str]:
    return screens.profile_lines(await AccuracyRepository(tx).latest(guild_id, user_id))


class OwnAccuracy:
    """Always that of whoever taps, so it names nobody else's games."""

    def __init__(self, services: Services, reviewer: Reviewer) -> None:
        self._services, self._reviewer = services, reviewer

    async def open(self, reply: Reply, _tap: Tap) -> None:
        reply.expect_private()
        self._services.allowances.spend(reply.caller.user_id, _LOOKS)
        with suppress(TooOften):  # The screen says how many are left, and offers to go on.
            await self._catch_up(reply.caller)
        await reply.private(await self._screen(reply))

    async def review_more(self, reply: Reply, _tap: Tap) -> None:
        self._services.allowances.spend(reply.caller.user_id, _LOOKS)
        await self._catch_up(reply.caller)
        await reply.update(await self._screen(reply))

    async def _unreviewed(self, caller: Caller) -> list[int]:
        async with self._services.store.reading() as tx:
            games = await AccuracyRepository(tx).unreviewed(caller.guild_id, caller.user_id)
        return [match_id for match_id, game in games.items() if game in GAMES]

    async def _catch_up(self, caller: Caller) -> None:
        """One at a time, so that other members' searches take turns with them."""
        if waiting := await self._unreviewed(caller):
            self._services.allowances.spend(caller.user_id, _CATCH_UPS)
        for match_id in waiting[:_REVIEWED_AT_ONCE]:
            with suppress(PositionCounts, NoSuchMatch):
                await self._reviewer.review(match_id, caller.user_id, is_opening=True)

    async def _screen(self, reply: Reply) -> Screen:
        whose = reply.caller.guild_id, reply.caller.user_id
        async with self._services.store.reading() as tx:
            figures = await AccuracyRepository(tx).latest(*whose)
            has_mistakes = bool(await MistakeRepository(tx).unsolved(*whose))
        unreviewed = len(await self._unreviewed(reply.caller))
        return await asyncio.to_thread(
            screens.accuracy_screen, figures, has_mistakes, unreviewed, reply.may_attach
        )
