"""The SQL of evenings."""

from bot.db.due import DueColumn
from bot.db.repository import Repository
from bot.features.evenings.model import Evening, Stage

IDLE = DueColumn("evenings", "due_at")


class EveningRepository(Repository):
    async def add(self, guild_id: int, match_id: int) -> Evening:
        [row] = await self._tx.fetch(
            "INSERT INTO evenings (guild_id, match_id, stage, games) VALUES (?, ?, ?, 0)"
            " RETURNING id",
            *(guild_id, match_id, str(Stage.BETWEEN_GAMES)),
        )
        return Evening(row["id"], guild_id, match_id)

    async def get(self, evening_id: int, lock: bool = False) -> Evening | None:
        sql = f"SELECT * FROM evenings WHERE id = ? {self._tx.for_update * lock}"
        if not (rows := await self._tx.fetch(sql, evening_id)):
            return None
        evening = Evening(**rows[0])
        evening.stage = Stage(evening.stage)
        sql = "SELECT * FROM evening_people WHERE evening_id = ? ORDER BY seat"
        for row in await self._tx.fetch(sql, evening_id):
            evening.seated += [row["user_id"]] * (row["seat"] is not None)
            if row["points"] is not None:
                evening.points[row["user_id"]] = row["points"]
        return evening

    async def holding(self, match_id: int, lock: bool = False) -> Evening | None:
        sql = "SELECT evening_id FROM evening_matches WHERE match_id = ?"
        rows = await self._tx.fetch(sql, match_id)
        return await self.get(rows[0]["evening_id"], lock) if rows else None

    async def save(self, evening: Evening) -> None:
        await self._tx.execute(
            "UPDATE evenings SET match_id = ?, stage = ?, games = ?, due_at = ?, posted_at = ?"
            " WHERE id = ?",
            *(evening.match_id, str(evening.stage), evening.games),
            *(evening.due_at, evening.posted_at, evening.id),
        )
        await self._tx.execute(
            "INSERT INTO evening_matches (match_id, evening_id) VALUES (?, ?)"
            " ON CONFLICT (match_id) DO NOTHING",
            *(evening.match_id, evening.id),
        )
        await self._tx.execute("DELETE FROM evening_people WHERE evening_id = ?", evening.id)
        seats = {user_id: seat for seat, user_id in enumerate(evening.seated)}
        await self._tx.execute_many(
            "INSERT INTO evening_people (evening_id, user_id, seat, points) VALUES (?, ?, ?, ?)",
            [
                (evening.id, user_id, seats.get(user_id), evening.points.get(user_id))
                for user_id in seats | evening.points
            ],
        )

    async def rest(self, evening_id: int) -> None:
        await self._tx.execute("UPDATE evenings SET due_at = NULL WHERE id = ?", evening_id)

    async def erase_member(self, user_id: int) -> None:
        """Locked first, or an evening that is being changed would write them back."""
        theirs = "SELECT evening_id FROM evening_people WHERE user_id = ?"
        sql = f"SELECT id FROM evenings WHERE id IN ({theirs}) ORDER BY id {self._tx.for_update}"
        await self._tx.fetch(sql, user_id)
        await self._tx.execute("DELETE FROM evening_people WHERE user_id = ?", user_id)
