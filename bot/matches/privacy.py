"""What a person may switch off, or have erased."""

import uuid

from bot.matches.delivery import Delivery
from bot.matches.desk import Desk, NoSuchMatch
from bot.matches.retention import Retention
from bot.matches.timing import GRACE
from bot.matches.tournaments import Tournaments
from bot.store.match import Match, Status
from bot.store.meta import SCRUB_KEY


class Privacy:
    def __init__(
        self, desk: Desk, delivery: Delivery, tournaments: Tournaments, retention: Retention
    ) -> None:
        self._retention = retention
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
        ended: list[Match] = []
        left: set[int] = set()
        while True:
            async with self._desk.store.writing() as tx:
                await tx.exclude(user_id)
                entered = await tx.tournaments.entered_by(user_id)
                matches = await tx.matches.open_for(user_id)
                if not entered and not matches:
                    now = self._desk.clock()
                    await tx.people.erase(user_id, now)
                    await tx.meta.put(SCRUB_KEY, uuid.uuid4().hex)
                    # The sweep may have drawn these meanwhile, with the member's name on them.
                    for match in ended:
                        await tx.matches.redraw(match.id, now + GRACE)
                    for tournament_id in left:
                        await tx.tournaments.wake(tournament_id, now)
                    break
            for tournament_id in entered:
                await self._tournaments.leave(tournament_id, user_id)
                left.add(tournament_id)
            for match in matches:
                async with self._desk.changing(match.id) as change:
                    if change.match.status is not Status.OVER:
                        await change.walk_out(change.match.seat_of(user_id))
                ended.append(change.match)
        await self._retention.scrub()
        for match in ended:
            try:
                await self._delivery.publish(await self._desk.get(match.id))
            except NoSuchMatch:
                await self._delivery.blank(match)
