"""The SQL of which games each member knows already."""

from bot.db.repository import Repository


class KnownGames(Repository):
    async def knows(self, user_id: int, game: str) -> bool:
        sql = "SELECT 1 FROM known_games WHERE user_id = ? AND game = ?"
        return bool(await self._tx.by_key(sql, user_id, game))

    async def add(self, user_id: int, game: str) -> None:
        sql = "INSERT INTO known_games (user_id, game) VALUES (?, ?) ON CONFLICT DO NOTHING"
        await self._tx.by_key(sql, user_id, game)

    async def erase(self, user_id: int) -> None:
        await self._tx.execute("DELETE FROM known_games WHERE user_id = ?", user_id)
