"""What a person may switch off, or have erased."""

from bot.matches.delivery import Delivery
from bot.matches.desk import Desk
from bot.matches.tournaments import Tournaments
from bot.store.match import Status


class Privacy:
    def __init__(self, desk: Desk, delivery: Delivery, tournaments: Tournaments) -> None:
        self._desk = desk
        self._delivery = delivery
        self._tournaments = tournaments

    async def wants_pings(self, user_id: int) -> bool:
        async with self._desk.store.reading() as tx:
            return await tx.people.wants_pings(user_id)

    async def set_pings(self, user_id: int, wanted: bool) -> None:
        async with self._desk.store.writing() as tx:
            await tx.people.set_pings(user_id, wanted)

    async def forget(self, user_id: int) -> None:
        """Give up whatever is open, so that nobody is left waiting, and then erase the rest."""
        while True:
            async with self._desk.store.writing() as tx:
                await tx.exclude(user_id)
                entered = await tx.tournaments.entered_by(user_id)
                matches = await tx.matches.open_for(user_id)
                if not entered and not matches:
                    await tx.people.erase(user_id, self._desk.clock())
                    return
            for tournament_id in entered:
                await self._tournaments.leave(tournament_id, user_id)
            for match in matches:
                async with self._desk.changing(match.id) as change:
                    if change.match.status is not Status.OVER:
                        await change.walk_out(change.match.seat_of(user_id))
                await self._delivery.publish(change.match)
