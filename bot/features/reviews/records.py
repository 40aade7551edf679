"""What a review leaves on record about each member who played."""

from bot.core.events import MemberErased
from bot.db import Transaction
from bot.features.reviews.learning.model import worth_setting
from bot.features.reviews.learning.repository import MistakeRepository
from bot.features.reviews.progress.repository import AccuracyRepository
from bot.match.model import Match
from rules.analysis import Analysis

_MISTAKES_KEPT = 5
"""Of one match, so that a wild game does not crowd out the others."""


async def keep(tx: Transaction, match: Match, analysis: Analysis) -> None:
    """Only of their own play: a loaded game's moves, or a stand-in's, may be anyone's."""
    if match.terms.custom or not (match.result and match.result.ending.has_result):
        return
    for seat, user_id in match.seats.remaining.items():
        if seat in match.seats.helped:
            continue
        own = worth_setting(analysis, seat)
        worst = sorted(own, key=lambda mistake: -mistake.grade)[:_MISTAKES_KEPT]
        numbers = [mistake.point.number for mistake in worst]
        await MistakeRepository(tx).add(match.id, match.place.guild_id, user_id, numbers)
        if (accuracy := analysis.accuracies[seat]) and not match.terms.assisted:
            await AccuracyRepository(tx).add(match, seat, accuracy)


async def forget(tx: Transaction, erased: MemberErased) -> None:
    await AccuracyRepository(tx).erase_member(erased.user_id)
    await MistakeRepository(tx).erase_member(erased.user_id)
