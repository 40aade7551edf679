"""Plays the AI's turns."""

import asyncio

from bot.jobs.pool import Pool, Urgency
from bot.jobs.tasks import Tasks
from bot.match.model import Match
from bot.match.parts import Ending
from bot.match.play.fair_play import FairPlay, PositionCounts
from bot.match.storage.store import MatchStore
from rules import choose_move
from rules.ai import seconds_against_people


class AiTurns:
    def __init__(
        self, matches: MatchStore, pool: Pool, tasks: Tasks[Match], fair_play: FairPlay
    ) -> None:
        self._fair_play = fair_play
        self._matches = matches
        self._pool = pool
        self.tasks = tasks

    def start(self, match_id: int) -> asyncio.Task[Match | None]:
        """Gives the match once the AI's whole turn is stored, or None if that has to wait."""
        return self.tasks.start(match_id, self._play_turn)

    async def _play_turn(self, match_id: int) -> Match:
        match = await self._matches.get(match_id)
        while match.awaits_ai and (level := match.mover.level):
            person = next(iter(match.seats.present.values()), None)
            try:
                if person and match.seats.is_solo:
                    await self._fair_play.check_match(person, match)
            except PositionCounts:
                return await self._stop(match)
            is_awaited = bool(person or match.seats.crowds)
            urgency = Urgency.TURN if is_awaited else Urgency.LEISURE
            owner = person or match.seats.host_id or match.place.guild_id
            seconds = seconds_against_people(level) if is_awaited else None
            move = await self._pool.run(
                urgency, owner, choose_move, match.state, level, None, seconds
            )
            async with self._matches.changing(match_id) as change:
                if change.match.progress.revision == match.progress.revision:
                    await change.play(move)
            match = change.match
            if match.is_watched:
                break
        return match

    async def _stop(self, match: Match) -> Match:
        """The AI's move would be advice, and a worse one would give the game away."""
        async with self._matches.changing(match.id) as change:
            if change.match.progress.revision == match.progress.revision:
                await change.finish(Ending.STOPPED)
        return change.match
