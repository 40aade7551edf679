"""The SQL of trophies and seasons."""

from bot.db.repository import Repository
from bot.features.tournaments import model


class HonourRepository(Repository):
    async def podiums(self, guild_id: int, user_id: int) -> list[model.Trophy]:
        """The latest first."""
        rows = await self._tx.fetch(
            "SELECT id, name, game, place FROM tournaments JOIN entrants ON tournament_id = id"
            " WHERE guild_id = ? AND user_id = ? AND place <= ? ORDER BY ended_at DESC",
            *(guild_id, user_id, model.PODIUM),
        )
        return [model.Trophy(*row.values()) for row in rows]

    async def season(self, guild_id: int, start: float, end: float) -> list[model.SeasonRow]:
        rows = await self._tx.fetch(
            "SELECT user_id, SUM(season_points) AS points, COUNT(*) AS events,"
            " COUNT(CASE WHEN place = 1 THEN 1 END) AS titles"
            " FROM tournaments JOIN entrants ON tournament_id = id WHERE guild_id = ?"
            " AND ended_at >= ? AND ended_at < ? AND user_id IS NOT NULL AND season_points > 0"
            " GROUP BY user_id ORDER BY points DESC, titles DESC, user_id",
            *(guild_id, start, end),
        )
        return [model.SeasonRow(*row.values()) for row in rows]
