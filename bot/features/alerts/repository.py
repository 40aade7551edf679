"""The SQL of alerts."""

from bot.db.due import DueColumn
from bot.db.repository import Repository

OWED = DueColumn("alerts_owed", "due_at")


class AlertRepository(Repository):
    async def add(self, guild_id: int, game: str, user_id: int, channel_id: int) -> None:
        await self._tx.execute(
            "INSERT INTO alerts (guild_id, game, user_id, channel_id) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (guild_id, game, user_id) DO UPDATE SET channel_id = excluded.channel_id",
            *(guild_id, game, user_id, channel_id),
        )

    async def stop(self, guild_id: int, user_id: int) -> None:
        sql = "DELETE FROM alerts WHERE guild_id = ? AND user_id = ?"
        await self._tx.execute(sql, guild_id, user_id)

    async def games_of(self, guild_id: int, user_id: int) -> list[str]:
        sql = "SELECT game FROM alerts WHERE user_id = ? AND guild_id = ? ORDER BY game"
        return [row["game"] for row in await self._tx.fetch(sql, user_id, guild_id)]

    async def owe(self, match_id: int, guild_id: int, game: str, at: float) -> None:
        """Only if anyone has asked."""
        sql = "SELECT 1 FROM alerts WHERE guild_id = ? AND game = ? LIMIT 1"
        if await self._tx.fetch(sql, guild_id, game):
            sql = "INSERT INTO alerts_owed (id, guild_id, due_at) VALUES (?, ?, ?)"
            await self._tx.execute(sql, match_id, guild_id, at)

    async def settle(self, match_id: int) -> None:
        await self._tx.execute("DELETE FROM alerts_owed WHERE id = ?", match_id)

    async def to_tell(
        self, guild_id: int, game: str, host_id: int, since: float, a_day: int
    ) -> dict[int, int]:
        """With the channel in which each asked. Those who have heard least lately come first.

        One host alerts a member once a day. A forgotten host counts as every host.
        """
        await self.erase_sent_before(since)
        rows = await self._tx.fetch(
            "SELECT alerts.user_id, channel_id FROM alerts"
            " LEFT JOIN alerts_sent AS sent ON sent.user_id = alerts.user_id"
            " WHERE guild_id = ? AND game = ? GROUP BY alerts.user_id, channel_id"
            " HAVING COUNT(sent_at) < ? AND COUNT(CASE WHEN host_id IN (?, 0) THEN 1 END) = 0"
            " ORDER BY COUNT(sent_at), RANDOM()",
            *(guild_id, game, a_day, host_id),
        )
        return {row["user_id"]: row["channel_id"] for row in rows}

    async def note_sent(self, people: list[int], host_id: int, now: float) -> None:
        await self._tx.execute_many(
            "INSERT INTO alerts_sent (user_id, host_id, sent_at) VALUES (?, ?, ?)",
            [(user_id, host_id, now) for user_id in people],
        )

    async def erase_sent_before(self, moment: float) -> None:
        await self._tx.execute("DELETE FROM alerts_sent WHERE sent_at < ?", moment)

    async def erase_member(self, user_id: int) -> None:
        for table in ("alerts", "alerts_sent"):
            await self._tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)
        await self._tx.execute("UPDATE alerts_sent SET host_id = 0 WHERE host_id = ?", user_id)

    async def erase_server(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM alerts WHERE guild_id = ?", guild_id)
