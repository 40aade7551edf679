"""The SQL of trophies and seasons."""

from bot.core.timing import DAY
from bot.db.repository import Repository
from bot.features.tournaments import model

_WEEK = f"(CAST(ended_at AS BIGINT) + {3 * DAY}) / {7 * DAY}"
"""From Monday, in UTC. 1970 began on a Thursday."""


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
        """Members can hold any number of events, so of theirs only each week's best counts."""
        rows = await self._tx.fetch(
            "SELECT user_id, SUM(best) AS points, CAST(SUM(events) AS INTEGER) AS events,"
            " CAST(SUM(is_title) AS INTEGER) AS titles FROM ("
            "SELECT user_id, MAX(season_points) AS best, COUNT(*) AS events,"
            " MAX(CASE WHEN place = 1 THEN 1 ELSE 0 END) AS is_title"
            " FROM tournaments JOIN entrants ON tournament_id = id WHERE guild_id = ?"
            " AND ended_at >= ? AND ended_at < ? AND user_id IS NOT NULL AND season_points > 0"
            f" GROUP BY user_id, is_official, CASE WHEN is_official = 1 THEN id ELSE {_WEEK} END"
            ") AS counted GROUP BY user_id ORDER BY points DESC, titles DESC, user_id",
            *(guild_id, start, end),
        )
        return [model.SeasonRow(*row.values()) for row in rows]

    async def has_official_since(self, guild_id: int, moment: float) -> bool:
        sql = "SELECT 1 FROM tournaments WHERE guild_id = ? AND ended_at > ? AND is_official = 1"
        return bool(await self._tx.fetch(f"{sql} AND stage = 'finished'", guild_id, moment))
