"""The SQL of where the bot has introduced itself."""

from bot.db.repository import Repository


class Introductions(Repository):
    async def claim(self, guild_id: int, joined_at: float) -> bool:
        """True once for each time that the bot joins the server."""
        claimed = await self._tx.fetch(
            "INSERT INTO introductions (guild_id, joined_at) VALUES (?, ?) ON CONFLICT (guild_id)"
            " DO UPDATE SET joined_at = excluded.joined_at"
            " WHERE introductions.joined_at < excluded.joined_at RETURNING guild_id",
            *(guild_id, joined_at),
        )
        return bool(claimed)

    async def drop_before(self, moment: float) -> None:
        await self._tx.execute("DELETE FROM introductions WHERE joined_at < ?", moment)

    async def erase(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM introductions WHERE guild_id = ?", guild_id)
