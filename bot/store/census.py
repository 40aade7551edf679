"""Counts for the operator's metrics."""

from bot.store.table import Table


class Census(Table):
    name = "matches"

    async def open_matches(self) -> int:
        return await self._count("ended_at IS NULL")

    async def overdue(self, now: float) -> int:
        """Deadlines, AI turns and redraws that no sweep has picked up yet."""
        return await self._count("due_at <= ?", now) + await self._count("redraw_at <= ?", now)

    async def _count(self, condition: str, *values: object) -> int:
        sql = f"SELECT COUNT(*) AS count FROM matches WHERE {condition}"
        [row] = await self._session.fetch(sql, *values)
        return int(row["count"])
