"""Fixes what a match counts for when it begins, so that its board can say so truly."""

from bot.db import Transaction
from bot.features.ratings.model import UNPAID_REPEAT, WEIGHTS, Meetings, Stakes, has_rated_terms
from bot.features.ratings.repository import MeetingRepository, RatingRepository
from bot.match.events import MatchBegan
from bot.match.model import MatchView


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
    people = match.seats.people.values()
    first, second = [(await ratings.get(*where, user_id)).seniority for user_id in people]
    if first == second:
        return Stakes(WEIGHTS[met.begun]), met
    return Stakes(UNPAID_REPEAT if met.begun else WEIGHTS[0], int(second > first)), met
