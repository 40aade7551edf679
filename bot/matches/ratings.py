"""Rates a result. It runs in the transaction that ends the match."""

from dataclasses import replace

from bot.store import Transaction
from bot.store.match import Match
from bot.store.ratings import Rating
from rules import Level
from rules.game import SEATS

AI_STRENGTH = {Level.EASY: 12.5, Level.MEDIUM: 22.5, Level.HARD: 32.5, Level.EXPERT: 42.5}
"""Fixed, as 1000, 1400, 1800 and 2200 points, so that beating one level again and again stops
paying."""
_EASILY_DRAWN_CEILING = 25.0
"""A newcomer's 1500, or a row of draws with the expert would top the leaderboard."""
_AI_SIGMA = 2.0


async def rate(tx: Transaction, match: Match) -> None:
    from openskill.models import PlackettLuce  # Loaded by the first rated game, to start quicker.

    await tx.exclude(match.guild_id)
    before: list[Rating] = []
    for player in match.players:
        if player.level:
            strength = AI_STRENGTH[player.level]
            if match.rules.is_easily_drawn:
                strength = min(strength, _EASILY_DRAWN_CEILING)
            before.append(Rating(0, match.game, 0, strength, _AI_SIGMA))
        else:
            before.append(await tx.ratings.get(match.guild_id, match.game, player.user_id or 0))
    model = PlackettLuce()
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
    ranks = [float(match.winner == 1 - seat) for seat in SEATS]
    rated = model.rate(teams, ranks=ranks)
    shifts = list(match.shifts)
    for seat in match.people:
        old, [new] = before[seat], rated[seat]
        rating = replace(old, mu=new.mu, sigma=new.sigma, games=old.games + 1)
        await tx.ratings.save(rating)
        shifts[seat] = rating.points, rating.points - old.points
    match.shifts = shifts[0], shifts[1]
