"""Picks up whatever the database says is due: deadlines, AI turns, tournaments and boards."""

from bot.matches import deadlines
from bot.matches.ai_turns import AiTurns
from bot.matches.delivery import Delivery
from bot.matches.desk import Desk
from bot.matches.director import Director
from bot.matches.pulse import Pulse
from bot.matches.retention import Retention
from bot.matches.tasks import Tasks
from bot.matches.timing import HOUR, LEASE

# Two batches a second stay inside Discord's 50 requests a second.
BATCH = 20
_TABLES = 5


class Sweep:
    def __init__(
        self,
        desk: Desk,
        ai: AiTurns,
        delivery: Delivery,
        director: Director,
        pulse: Pulse,
        retention: Retention,
    ) -> None:
        self._desk = desk
        self._ai = ai
        self._delivery = delivery
        self._director = director
        self._pulse = pulse
        self._retention = retention
        self._tidy_at = 0.0
        self._directing = Tasks[None]("Directing tournament")
        self._due = Tasks[None]("The sweep of match")
        self._redraws = Tasks[None]("Redrawing match")
        self._thinking = Tasks[None]("Showing the AI's move in match")

    async def resume(self) -> None:
        """At start: what the last run left half done need not wait for its lease."""
        now = self._desk.clock()
        async with self._desk.store.writing() as tx:
            await tx.matches.release_claims(now, now + LEASE, self._desk.shards)
            await tx.tournaments.release_claims(now, now + LEASE, self._desk.shards)

    async def tick(self) -> None:
        """Start on what is due. Each match has its own task, so one cannot hold up another."""
        await self._delivery.flush()
        now = self._desk.clock()
        async with self._desk.store.writing() as tx:
            due = await tx.matches.claim_due(now, now + LEASE, BATCH, self._desk.shards)
            behind = await tx.matches.claim_redraws(now, now + LEASE, BATCH, self._desk.shards)
            woken = await tx.tournaments.claim_due(now, now + LEASE, _TABLES, self._desk.shards)
            committed = await self._pulse.beat(tx, now, urgent=bool(due))
        committed()
        for tournament_id in woken:
            self._directing.start(tournament_id, self._director.attend)
        for match_id in due:
            self._due.start(match_id, self._attend)
        for match_id in set(behind) - set(due):
            self._redraws.start(match_id, self._redraw)
        if now >= self._tidy_at:
            self._tidy_at = now if await self._retention.tidy() else now + HOUR

    async def _attend(self, match_id: int) -> None:
        async with self._desk.changing(match_id) as change:
            match = change.match
            await deadlines.enforce(change)
            ai_is_due = match.ai_at is not None and match.ai_at <= change.now + LEASE
            if ai_is_due:
                match.ai_at = change.now + LEASE
        # A board that has never been shown does not wait for the AI.
        if match.redraw_at is not None and (not ai_is_due or match.message_id is None):
            await self._delivery.publish(match)
        if ai_is_due:
            self._thinking.start(match_id, self._think)

    async def _think(self, match_id: int) -> None:
        if match := await self._ai.start(match_id):
            await self._delivery.publish(match)

    async def _redraw(self, match_id: int) -> None:
        await self._delivery.publish(await self._desk.get(match_id))

    async def finish(self) -> None:
        """Wait for all that the ticks so far have started."""
        for tasks in (self._directing, self._due, self._redraws, self._thinking):
            await tasks.finish()

    async def cancel(self) -> None:
        for tasks in (self._directing, self._due, self._redraws, self._thinking):
            await tasks.cancel()
