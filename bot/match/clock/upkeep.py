"""What the core does unasked: deadlines, the AI's turns, and boards that are behind."""

from bot.core.timing import DAY, HOUR
from bot.jobs.scheduler import LEASE, Scheduler
from bot.match.clock.timekeeper import Timekeeper, enforce
from bot.match.delivery.boards import Delivery
from bot.match.play.ai_turns import AiTurns
from bot.match.storage.repository import BEHIND, DUE, MemberRepository
from bot.match.storage.store import MatchStore

_MOST_DUE = 200
"""Deadlines and AI turns at once. They cost the database's time, not Discord's."""
_MOST_SENDING = 60
"""Boards on their way at once. Requests are paced, so the rest wait in the database."""


class Upkeep:
    def __init__(
        self,
        scheduler: Scheduler,
        matches: MatchStore,
        timekeeper: Timekeeper,
        delivery: Delivery,
        ai: AiTurns,
    ) -> None:
        self._matches = matches
        self._timekeeper = timekeeper
        self._delivery = delivery
        self._ai = ai
        scheduler.at_start(timekeeper.follow_the_installed_games)
        scheduler.each_tick(timekeeper.catch_up)
        scheduler.when_due("The sweep of match", DUE, self._attend, _MOST_DUE)
        self._redraws = scheduler.when_due("Redrawing match", BEHIND, self._redraw, _MOST_SENDING)
        self._thinking = scheduler.tasks("Showing the AI's move in match")
        scheduler.every(HOUR, "Tidying challenges' pings", self._tidy_pings)

    async def _tidy_pings(self) -> None:
        async with self._matches.store.writing() as tx:
            await MemberRepository(tx).erase_challenge_pings(self._matches.now() - DAY)

    async def _attend(self, match_id: int) -> None:
        await self._timekeeper.confirm(await self._matches.get(match_id))
        async with self._matches.changing(match_id) as change:
            match, clock = change.match, change.match.clock
            await enforce(change, self._timekeeper.voting)
            ai_is_due = clock.ai_at is not None and clock.ai_at <= change.now + LEASE
            if ai_is_due:
                clock.ai_at = change.now + LEASE
        # A board that has never been shown does not wait for the AI.
        is_urgent = not ai_is_due or match.place.message_id is None
        if match.display.redraw_at is not None and is_urgent:
            await self._show(match_id)
        if ai_is_due:
            self._thinking.start(match_id, self._think)

    async def _think(self, match_id: int) -> None:
        if await self._ai.start(match_id):
            await self._show(match_id)

    async def _show(self, match_id: int) -> None:
        """If too many boards are on their way, this one stays due for a later tick."""
        if len(self._redraws) < _MOST_SENDING:
            await self._redraws.again(match_id, self._redraw)

    async def _redraw(self, match_id: int) -> None:
        await self._delivery.publish(await self._matches.get(match_id))
