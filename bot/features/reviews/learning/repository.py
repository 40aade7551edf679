"""The SQL of the mistakes that members have yet to put right."""

from collections.abc import Iterable

from bot.db.repository import Repository
from bot.features.reviews.learning.model import Place

_LATEST = 30


class MistakeRepository(Repository):
    async def add(self, match_id: int, guild_id: int, user_id: int, numbers: Iterable[int]) -> None:
        await self._tx.execute_many(
            "INSERT INTO mistakes (match_id, ply, user_id, guild_id) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (match_id, ply) DO NOTHING",
            [(match_id, number, user_id, guild_id) for number in numbers],
        )

    async def unsolved(self, guild_id: int, user_id: int) -> list[Place]:
        """Among their latest, so that solving one leaves one fewer."""
        rows = await self._tx.fetch(
            "SELECT match_id, ply, solved FROM mistakes WHERE user_id = ? AND guild_id = ?"
            f" ORDER BY match_id DESC, ply LIMIT {_LATEST}",
            *(user_id, guild_id),
        )
        return [Place(row["match_id"], row["ply"]) for row in rows if not row["solved"]]

    async def solve(self, place: Place) -> None:
        sql = "UPDATE mistakes SET solved = 1 WHERE match_id = ? AND ply = ?"
        await self._tx.execute(sql, *place)

    async def erase_member(self, user_id: int) -> None:
        await self._tx.execute("DELETE FROM mistakes WHERE user_id = ?", user_id)
