"""Fixes what a match counts for when it begins, so that its board can say so truly."""

from bot.db import Transaction
from bot.features.ratings.model import (
    UNPAID_REPEAT,
    WEIGHTS,
    Meetings,
    Pair,
    Stakes,
    has_rated_terms,
    pairs_in,
    pool_of,
)
from bot.features.ratings.repository import MeetingRepository, RatingRepository, StakesRepository
from bot.match.events import MatchBegan
from bot.match.model import MatchView


async def stakes_in(tx: Transaction, match: MatchView) -> dict[Pair, Stakes]:
    """As they were fixed; or for a match that has not begun, as they would be now."""
    if not match.has_begun:
        return {pair: (await _reckoned(tx, match, pair))[0] for pair in pairs_in(match)}
    fixed = await StakesRepository(tx).of(match.id)
    return {pair: fixed.get(pair, Stakes()) for pair in pairs_in(match)}


async def is_rated(tx: Transaction, match: MatchView) -> bool:
    if not has_rated_terms(match):
        return False
    return any(stakes.weight for stakes in (await stakes_in(tx, match)).values())


async def fix_stakes(tx: Transaction, event: MatchBegan) -> None:
    match = event.match
    if not has_rated_terms(match):
        return
    await tx.exclude(match.place.guild_id)
    for pair in pairs_in(match):
        stakes, before = await _reckoned(tx, match, pair)
        await StakesRepository(tx).add(match.id, pair, stakes)
        if stakes.weight:
            await MeetingRepository(tx).save(match, pair, Meetings(before.since, before.begun + 1))


async def _reckoned(tx: Transaction, match: MatchView, pair: Pair) -> tuple[Stakes, Meetings]:
    met = (await MeetingRepository(tx).get(match, pair)).as_of(match.created_at)
    if met.begun >= len(WEIGHTS):
        return Stakes(weight=0), met
    where, ratings = (match.place.guild_id, pool_of(match)), RatingRepository(tx)
    seniority = {
        seat: (await ratings.get(*where, match.seats.people[seat])).seniority for seat in pair
    }
    if len(set(seniority.values())) == 1:
        return Stakes(WEIGHTS[met.begun]), met
    senior = max(pair, key=seniority.__getitem__)
    return Stakes(UNPAID_REPEAT if met.begun else WEIGHTS[0], senior), met
