"""Rates a result. It runs in the transaction that ends the match."""

from dataclasses import replace

from bot.db import Transaction
from bot.features.ratings.model import Change, Rating, Stakes, has_rated_terms
from bot.features.ratings.repository import MeetingRepository, RatingRepository
from bot.match.events import MatchFinished, ResultCorrected
from bot.match.model import MatchView
from bot.match.parts import Player
from rules.ai.levels import rung_of
from rules.game import SEATS, Seat

_LOWEST_AI, _POINTS_A_RUNG = 1000, 170
"""Only for seeding an AI in a tournament."""


async def rate(tx: Transaction, event: MatchFinished) -> None:
    match, result, meetings = event.match, event.match.result, MeetingRepository(tx)
    if result is None or len(match.seats.people) < len(SEATS) or not match.has_begun:
        return
    stakes = await meetings.stakes_of(match.id)
    if stakes and not stakes.weight:
        return
    await tx.exclude(match.place.guild_id)
    if result.ending.has_result and match.seats.both_have_moved and has_rated_terms(match):
        await _update(RatingRepository(tx), match, result.winner, stakes or Stakes())
        await meetings.note_result(match)
    elif stakes:
        await meetings.give_back(match)


async def unrate(tx: Transaction, event: ResultCorrected) -> None:
    """The wrong result's points go back. The right one gives none, as it was not played for."""
    match, ratings = event.match, RatingRepository(tx)
    await tx.exclude(match.place.guild_id)
    for change in await ratings.changes_by(match.id):
        rating = await ratings.get(match.place.guild_id, match.game, change.user_id)
        await (ratings.save(rating.without(change)) if rating.games > 1 else ratings.drop(rating))
    await ratings.drop_changes(match.id)


async def _update(
    ratings: RatingRepository, match: MatchView, winner: Seat | None, stakes: Stakes
) -> None:
    from openskill.models import PlackettLuce  # Loaded by the first rated game, to start quicker.

    where, model = (match.place.guild_id, match.game), PlackettLuce()
    before = [await ratings.get(*where, user_id) for user_id in match.seats.people.values()]
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
    rated = model.rate(teams, ranks=[float(winner == 1 - seat) for seat in SEATS])
    for seat, (old, [new]) in enumerate(zip(before, rated, strict=True)):
        if seat != stakes.spared:
            rating = _moved(old, new.mu, new.sigma, stakes.weight)
            await ratings.save(rating)
            change = Change(seat, old.user_id, rating.points, rating.points - old.points)
            await ratings.add_change(match.id, change)


def _moved(old: Rating, mu: float, sigma: float, share: float) -> Rating:
    mu, sigma = old.mu + share * (mu - old.mu), old.sigma + share * (sigma - old.sigma)
    return replace(old, mu=mu, sigma=sigma, games=old.games + 1)


async def points_of(tx: Transaction, guild_id: int, game: str, player: Player) -> int:
    if player.level:
        return _LOWEST_AI + _POINTS_A_RUNG * (rung_of(player.level) - 1)
    return (await RatingRepository(tx).get(guild_id, game, player.user_id or 0)).points
