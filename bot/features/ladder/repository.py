"""The SQL of the ladder."""

from itertools import groupby
from operator import itemgetter

from bot.db.repository import Repository
from bot.features.ladder.model import Climb


class ClimbRepository(Repository):
    async def add(self, guild_id: int, game: str, user_id: int, rung: int, now: float) -> None:
        await self._tx.execute(
            "INSERT INTO climbs (guild_id, game, user_id, rung, won_at) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (guild_id, game, user_id, rung) DO NOTHING",
            *(guild_id, game, user_id, rung, now),
        )

    async def drop(self, guild_id: int, game: str, user_id: int, rung: int) -> None:
        sql = "DELETE FROM climbs WHERE guild_id = ? AND game = ? AND user_id = ? AND rung = ?"
        await self._tx.execute(sql, guild_id, game, user_id, rung)

    async def get(self, guild_id: int, game: str, user_id: int) -> Climb:
        sql = "SELECT rung FROM climbs WHERE guild_id = ? AND game = ? AND user_id = ?"
        rows = await self._tx.fetch(sql, guild_id, game, user_id)
        return Climb(game, user_id, frozenset(row["rung"] for row in rows))

    async def of(self, guild_id: int, user_id: int) -> list[Climb]:
        sql = "SELECT game, rung FROM climbs WHERE user_id = ? AND guild_id = ? ORDER BY game"
        return [
            Climb(game, user_id, frozenset(row["rung"] for row in rows))
            for game, rows in groupby(
                await self._tx.fetch(sql, user_id, guild_id), itemgetter("game")
            )
        ]

    async def best(self, guild_id: int, game: str, most: int) -> list[Climb]:
        """By the highest rung, then by the number beaten, then by who got there first."""
        rows = await self._tx.fetch(
            "SELECT user_id FROM climbs WHERE guild_id = ? AND game = ? GROUP BY user_id"
            " ORDER BY MAX(rung) DESC, COUNT(*) DESC, MAX(won_at), user_id LIMIT ?",
            *(guild_id, game, most),
        )
        return [await self.get(guild_id, game, row["user_id"]) for row in rows]

    async def count(self, guild_id: int, game: str) -> int:
        sql = "SELECT COUNT(DISTINCT user_id) AS count FROM climbs WHERE guild_id = ? AND game = ?"
        [row] = await self._tx.fetch(sql, guild_id, game)
        return int(row["count"])

    async def erase_member(self, user_id: int) -> None:
        await self._tx.execute("DELETE FROM climbs WHERE user_id = ?", user_id)

    async def erase_server(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM climbs WHERE guild_id = ?", guild_id)
