"""Plays the AI's turns."""

import asyncio

from bot.matches.desk import Desk
from bot.matches.pool import Pool, Urgency
from bot.matches.tasks import Tasks
from bot.store.match import Match
from rules import choose_move
from rules.ai import seconds_against_people


class AiTurns:
    def __init__(self, desk: Desk, pool: Pool) -> None:
        self._desk = desk
        self._pool = pool
        self.tasks = Tasks[Match]("The AI's turn in match")

    def start(self, match_id: int) -> asyncio.Task[Match | None]:
        """Gives the match once the AI's whole turn is stored, or None if that has to wait."""
        return self.tasks.start(match_id, self._play_turn)

    async def _play_turn(self, match_id: int) -> Match:
        match = await self._desk.get(match_id)
        while match.awaits_ai and (level := match.mover.level):
            urgency = Urgency.TURN if match.people else Urgency.LEISURE
            owner = next(iter(match.people.values()), match.host_id or match.guild_id)
            seconds = seconds_against_people(level) if match.people else None
            move = await self._pool.run(
                urgency, owner, choose_move, match.state, level, None, seconds
            )
            async with self._desk.changing(match_id) as change:
                if change.match.revision == match.revision:
                    await change.play(move)
            match = change.match
            if match.is_watched:
                break
        return match
