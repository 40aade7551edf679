"""Works out a game's review once, and keeps it."""

from bot.features.reviews import records
from bot.features.reviews.model import Review
from bot.features.reviews.repository import ReviewRepository
from bot.jobs.answers import Answers
from bot.jobs.pool import Urgency
from bot.match.model import Match
from bot.match.parts import Status
from bot.match.play.moves import require_status
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from rules import Record
from rules.analysis import Analysis, analyse


class Reviewer:
    def __init__(self, services: Services) -> None:
        self._matches, self._pool = services.matches, services.pool
        self._fair_play = services.fair_play
        self._studied = Answers[tuple[Record, Analysis]](kept=64)

    async def review(self, match_id: int, user_id: int, is_opening: bool) -> Review:
        """A step is quick, so only an opening has every position checked for fair play."""
        match = await self._matches.get(match_id)  # Read afresh: a player may have been erased.
        require_status(match, Status.OVER)
        await self._fair_play.check_match(user_id, match, whole=is_opening)
        record, analysis = await self._studied.to(match_id, lambda: self._study(match, user_id))
        return Review(match.view(), record, analysis)

    async def _study(self, match: Match, user_id: int) -> tuple[Record, Analysis]:
        async with self._matches.store.reading() as tx:
            moves = await MatchRepository(tx).moves(match.id)
            analysis = await ReviewRepository(tx).get(match.id)
        record = Record(match.first_state, moves, match.state)
        if analysis is None:
            analysis = await self._pool.run(Urgency.LEISURE, user_id, analyse, record.start, moves)
            async with self._matches.changing(match.id) as change:
                await ReviewRepository(change.tx).add(match.id, analysis)
                await records.keep(change.tx, change.match, analysis)
        return record, analysis
