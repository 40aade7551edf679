"""Rates a result. It runs in the transaction that ends the match."""

from dataclasses import replace

from bot.db import Transaction
from bot.match.events import MatchFinished
from bot.match.parts import Ending
from bot.ratings.model import Change, Rating, is_rated
from bot.ratings.repository import RatingRepository
from rules import Level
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
    if result.ending is Ending.TIMEOUT and not match.seats.both_have_moved:
        return
    from openskill.models import PlackettLuce  # Loaded by the first rated game, to start quicker.

    guild_id, ratings = match.place.guild_id, RatingRepository(tx)
    await tx.exclude(guild_id)
    before: list[Rating] = []
    for player in match.seats.players:
        if player.level:
            strength = AI_STRENGTH[player.level]
            if match.rules.is_easily_drawn:
                strength = min(strength, _EASILY_DRAWN_CEILING)
            before.append(Rating(0, match.game, 0, strength, _AI_SIGMA))
        else:
            before.append(await ratings.get(guild_id, match.game, player.user_id or 0))
    model = PlackettLuce()
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
    rated = model.rate(teams, ranks=[float(result.winner == 1 - seat) for seat in SEATS])
    for seat, user_id in match.seats.people.items():
        old, [new] = before[seat], rated[seat]
        rating = replace(old, mu=new.mu, sigma=new.sigma, games=old.games + 1)
        await ratings.save(rating)
        change = Change(seat, user_id, rating.points, rating.points - old.points)
        await ratings.add_change(match.id, change)
