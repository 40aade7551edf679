"""Whether a match under way counts for ratings."""

from bot.db import Transaction
from bot.features.ratings.model import has_rated_terms
from bot.features.ratings.repository import MeetingRepository
from bot.match.model import MatchView


async def is_rated(tx: Transaction, match: MatchView) -> bool:
    if not has_rated_terms(match):
        return False
    stakes = await MeetingRepository(tx).stakes_of(match.id)
    return stakes is None or stakes.weight > 0
