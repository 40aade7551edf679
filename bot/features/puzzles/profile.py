"""A member's streak, for their profile."""

from bot.db import Transaction
from bot.features.puzzles import days
from bot.features.puzzles.repository import PostRepository, SolverRepository, TableRepository
from bot.features.puzzles.screens.results import profile_line


async def streak_in_profile(tx: Transaction, guild_id: int, user_id: int, now: float) -> list[str]:
    """Only where they have played lately, since anyone can ask for anyone's profile."""
    if not await TableRepository(tx).has_entered(guild_id, user_id):
        return []
    streak = (await SolverRepository(tx).get(user_id)).streak
    zone = (await PostRepository(tx).get(guild_id)).zone
    return [profile_line(streak, days.day_at(now, zone))] if streak.best else []
