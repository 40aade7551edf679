"""Hints during a game, and the review after it."""

from random import Random

from bot.matches.change import Change
from bot.matches.desk import Desk
from bot.matches.play import require_turn
from bot.matches.pool import Pool
from bot.matches.records import record_of
from bot.matches.refusal import Refusal
from bot.store.match import Match, Status
from rules import Level, Record, choose_move
from rules.ai import seconds_against_people
from rules.review import TurningPoint, review


class Coach:
    def __init__(self, desk: Desk, pool: Pool) -> None:
        self._desk = desk
        self._pool = pool

    async def hint(self, match_id: int, user_id: int, revision: int) -> tuple[Match, str]:
        """Asking again in the same position counts once."""
        async with self._desk.looking(match_id) as change:
            _require_hints(change, user_id, revision)
        state, seconds = change.match.state, seconds_against_people(Level.EXPERT)
        move = await self._pool.run(choose_move, state, Level.EXPERT, Random(revision), seconds)
        async with self._desk.changing(match_id) as change:
            _require_hints(change, user_id, revision)
            match = change.match
            match.hints, match.hinted = match.hints + (match.hinted != revision), revision
        return match, move

    async def finished(self, match_id: int) -> tuple[Match, Record]:
        match, record = await record_of(self._desk, match_id)
        if match.status is not Status.OVER:
            raise Refusal("This match is still being played.")
        return match, record

    async def review(self, match_id: int) -> tuple[Match, list[TurningPoint]]:
        match, record = await self.finished(match_id)
        return match, await self._pool.run_when_idle(review, record.start, record.moves)


def _require_hints(change: Change, user_id: int, revision: int) -> None:
    require_turn(change, user_id, revision)
    if not change.match.allows_hints:
        raise Refusal("Hints are for games against the AI, outside tournaments.")
