"""Fixes what a match counts for when it begins, so that its board can say so truly."""

from bot.db import Transaction
from bot.match.events import MatchBegan
from bot.match.model import MatchView
from bot.ratings.model import WEIGHTS, Meetings, Stakes, has_rated_terms
from bot.ratings.repository import MeetingRepository, RatingRepository


async def stakes_now(tx: Transaction, match: MatchView) -> Stakes:
    """For a match with both its people, if it were to begin."""
    return (await _reckoned(tx, match))[0]


async def fix_stakes(tx: Transaction, event: MatchBegan) -> None:
    match = event.match
    if not has_rated_terms(match):
        return
    await tx.exclude(match.place.guild_id)
    stakes, before = await _reckoned(tx, match)
    meetings = MeetingRepository(tx)
    await meetings.add_stakes(match.id, stakes)
    if stakes.weight:
        await meetings.save(match, Meetings(before.since, before.begun + 1))


async def _reckoned(tx: Transaction, match: MatchView) -> tuple[Stakes, Meetings]:
    met = (await MeetingRepository(tx).get(match)).as_of(match.created_at)
    if met.begun >= len(WEIGHTS):
        return Stakes(weight=0), met
    where, ratings = (match.place.guild_id, match.game), RatingRepository(tx)
    ranked = [
        seat
        for seat, user_id in match.seats.people.items()
        if not (await ratings.get(*where, user_id)).is_provisional
    ]
    return Stakes(WEIGHTS[met.begun], ranked[0] if len(ranked) == 1 else None), met
