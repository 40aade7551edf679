"""Holds players to their deadlines, but never for time that the bot cost them."""

from bot.matches import deadlines
from bot.matches.delivery import Delivery
from bot.matches.desk import Desk
from bot.matches.pulse import Pulse
from bot.matches.timing import SECOND_CHANCE


class Timekeeper:
    def __init__(self, desk: Desk, delivery: Delivery, pulse: Pulse) -> None:
        self._desk = desk
        self._delivery = delivery
        self.pulse = pulse
        self._failed: dict[int, float] = {}

    def excuse(self, user_id: int) -> None:
        """The bot failed this member's tap. The database may be why, so it is stored later."""
        self._failed[user_id] = self._desk.clock()

    async def catch_up(self) -> None:
        """Store all that bears on a deadline and is so far known only to this process."""
        await self._delivery.flush()
        for user_id, failed_at in list(self._failed.items()):
            await self._give_second_chances(user_id, failed_at)
            if self._failed.get(user_id) == failed_at:
                del self._failed[user_id]

    async def _give_second_chances(self, user_id: int, failed_at: float) -> None:
        async with self._desk.store.reading() as tx:
            open_ids = await tx.matches.ending_before(user_id, self._desk.clock() + SECOND_CHANCE)
        for match_id in open_ids:
            async with self._desk.changing(match_id) as change:
                match = change.match
                if match.waits_for(user_id) and (match.turn_at or 0) <= failed_at:
                    match.deadline = max(match.deadline or 0, change.now + SECOND_CHANCE)
                    change.redraw()
                    match.redraw_at = match.redraw_at and change.now

    async def settle(self, match_id: int) -> None:
        """A member has come after the deadline, and before the sweep."""
        await self.catch_up()
        async with self._desk.store.writing() as tx:
            committed = await self.pulse.beat(tx, self._desk.clock(), urgent=True)
        committed()
        async with self._desk.changing(match_id) as change:
            await deadlines.enforce(change)
