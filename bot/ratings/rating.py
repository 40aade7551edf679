"""Rates a result. It runs in the transaction that ends the match."""

from dataclasses import replace

from bot.db import Transaction
from bot.match.events import MatchFinished, RatingsRequested
from bot.match.parts import Ending, Player
from bot.ratings.model import Change, Rating, is_rated
from bot.ratings.repository import RatingRepository
from rules import GAMES, Level
from rules.game import SEATS

AI_STRENGTH = {Level.EASY: 12.5, Level.MEDIUM: 22.5, Level.HARD: 32.5, Level.EXPERT: 42.5}
"""Fixed, as 1000, 1400, 1800 and 2200 points, so that beating one level again and again stops
paying."""
_EASILY_DRAWN_CEILING = 25.0
"""A newcomer's 1500, or a row of draws with the expert would top the leaderboard."""
_AI_SIGMA = 2.0


async def rate(tx: Transaction, event: MatchFinished) -> None:
    match, result = event.match, event.match.result
    if result is None or not result.ending.has_result or not is_rated(match):
        return
    # In an event a forfeit is never rated, whether by absence, by resigning or by leaving.
    if (result.ending is Ending.TIMEOUT or match.terms.formal) and not match.seats.both_have_moved:
        return
    from openskill.models import PlackettLuce  # Loaded by the first rated game, to start quicker.

    guild_id, ratings = match.place.guild_id, RatingRepository(tx)
    await tx.exclude(guild_id)
    before = [await _rating_of(ratings, guild_id, match.game, p) for p in match.seats.players]
    model = PlackettLuce()
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
    rated = model.rate(teams, ranks=[float(result.winner == 1 - seat) for seat in SEATS])
    for seat, user_id in match.seats.people.items():
        old, [new] = before[seat], rated[seat]
        rating = replace(old, mu=new.mu, sigma=new.sigma, games=old.games + 1)
        await ratings.save(rating)
        change = Change(seat, user_id, rating.points, rating.points - old.points)
        await ratings.add_change(match.id, change)


async def tell_ratings(tx: Transaction, request: RatingsRequested) -> None:
    for player in request.players:
        rating = await _rating_of(RatingRepository(tx), request.guild_id, request.game, player)
        request.points[player] = rating.points


async def _rating_of(ratings: RatingRepository, guild_id: int, game: str, player: Player) -> Rating:
    if player.level is None:
        return await ratings.get(guild_id, game, player.user_id or 0)
    strength = AI_STRENGTH[player.level]
    if GAMES[game].is_easily_drawn:
        strength = min(strength, _EASILY_DRAWN_CEILING)
    return Rating(0, game, 0, strength, _AI_SIGMA)
