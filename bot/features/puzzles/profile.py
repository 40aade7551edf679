"""A member's streak, for their profile."""

from bot.core.servers import ServerRules
from bot.db import Transaction
from bot.features.puzzles import days
from bot.features.puzzles.offer import zone_of
from bot.features.puzzles.repository import SolverRepository, TableRepository
from bot.features.puzzles.screens.results import profile_line


async def streak_in_profile(
    servers: ServerRules, tx: Transaction, guild_id: int, user_id: int, now: float
) -> list[str]:
    """Only where they have played lately, since anyone can ask for anyone's profile."""
    if not await TableRepository(tx).has_entered(guild_id, user_id):
        return []
    streak = (await SolverRepository(tx).get(user_id)).streak
    zone = await zone_of(tx, servers, guild_id)
    return [profile_line(streak, days.day_at(now, zone))] if streak.best else []
