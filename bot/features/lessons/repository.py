"""The SQL of which games each member knows already."""

from bot.db.repository import Repository


class KnownGames(Repository):
    async def knows(self, user_id: int, game: str) -> bool:
        sql = "SELECT 1 FROM known_games WHERE user_id = ? AND game = ? LIMIT 1"
        return bool(await self._tx.fetch(sql, user_id, game))

    async def add(self, user_id: int, game: str, guild_id: int = 0) -> None:
        await self._tx.execute(
            "INSERT INTO known_games (user_id, game, guild_id) VALUES (?, ?, ?)"
            " ON CONFLICT DO NOTHING",
            *(user_id, game, guild_id),
        )

    async def erase_server(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM known_games WHERE guild_id = ?", guild_id)

    async def erase(self, user_id: int) -> None:
        await self._tx.execute("DELETE FROM known_games WHERE user_id = ?", user_id)
