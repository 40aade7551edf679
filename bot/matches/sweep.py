"""Picks up whatever the database says is due: deadlines, AI turns, tournaments and boards."""

from bot.matches import deadlines
from bot.matches.ai_turns import AiTurns
from bot.matches.delivery import Delivery
from bot.matches.desk import Desk
from bot.matches.director import Director
from bot.matches.retention import Retention
from bot.matches.tasks import Tasks
from bot.matches.timekeeper import Timekeeper
from bot.matches.timing import LEASE
from bot.store import StoreError

BATCH = 100
"""Deadlines and AI turns in one tick. They cost the database's time, not Discord's."""
_MOST_SENDING = 60
"""Boards on their way at once. Requests are paced, so the rest wait in the database."""
_TABLES = 5


class Sweep:
    def __init__(
        self,
        desk: Desk,
        ai: AiTurns,
        delivery: Delivery,
        director: Director,
        timekeeper: Timekeeper,
        retention: Retention,
    ) -> None:
        self._desk = desk
        self._ai = ai
        self._delivery = delivery
        self._director = director
        self._timekeeper = timekeeper
        self._retention = retention
        self._directing = Tasks[None]("Directing tournament")
        self._due = Tasks[None]("The sweep of match")
        self._redraws = Tasks[None]("Redrawing match")
        self._tidying = Tasks[None]("Tidying")
        self._thinking = Tasks[None]("Showing the AI's move in match")

    async def resume(self) -> None:
        """At start: what the last run left half done need not wait for its lease."""
        now = self._desk.clock()
        async with self._desk.store.writing() as tx:
            await tx.matches.release_claims(now, now + LEASE, self._desk.shards)
            await tx.tournaments.release_claims(now, now + LEASE, self._desk.shards)

    async def tick(self) -> None:
        """Start on what is due. Each match has its own task, so one cannot hold up another."""
        try:
            await self._claim_and_start()
        except StoreError:
            self._timekeeper.pulse.miss()
            raise

    async def _claim_and_start(self) -> None:
        await self._timekeeper.catch_up()
        shards, room = self._desk.shards, max(_MOST_SENDING - len(self._redraws), 0)
        async with self._desk.store.writing() as tx:
            now = self._desk.clock()
            due = await tx.matches.claim_due(now, now + LEASE, BATCH, shards)
            behind = await tx.matches.claim_redraws(now, now + LEASE, room, shards)
            woken = await tx.tournaments.claim_due(now, now + LEASE, _TABLES, shards)
            committed = await self._timekeeper.pulse.beat(tx, now, urgent=bool(due))
        committed()
        for tournament_id in woken:
            self._directing.start(tournament_id, self._director.attend)
        for match_id in due:
            self._due.start(match_id, self._attend)
        for match_id in set(behind) - set(due):
            self._redraws.start(match_id, self._redraw)
        if self._retention.is_due:
            self._tidying.start(0, lambda _key: self._retention.tidy())

    async def _attend(self, match_id: int) -> None:
        async with self._desk.changing(match_id) as change:
            match = change.match
            await deadlines.enforce(change)
            ai_is_due = match.ai_at is not None and match.ai_at <= change.now + LEASE
            if ai_is_due:
                match.ai_at = change.now + LEASE
        # A board that has never been shown does not wait for the AI.
        if match.redraw_at is not None and (not ai_is_due or match.message_id is None):
            await self._show(match_id)
        if ai_is_due:
            self._thinking.start(match_id, self._think)

    async def _think(self, match_id: int) -> None:
        if await self._ai.start(match_id):
            await self._show(match_id)

    async def _show(self, match_id: int) -> None:
        """If too many boards are on their way, this one stays due for a later tick."""
        if len(self._redraws) < _MOST_SENDING:
            await self._redraws.start(match_id, self._redraw)

    async def _redraw(self, match_id: int) -> None:
        await self._delivery.publish(await self._desk.get(match_id))

    async def finish(self) -> None:
        """Wait for all that the ticks so far have started."""
        for tasks in (self._directing, self._due, self._redraws, self._thinking, self._tidying):
            await tasks.finish()

    async def cancel(self) -> None:
        for tasks in (self._directing, self._due, self._redraws, self._thinking, self._tidying):
            await tasks.cancel()
