"""The SQL of a server's choices for its tournaments, and of its champions."""

from collections.abc import Collection

from bot.db.due import DueColumn
from bot.db.repository import Repository
from bot.features.tournaments import model

ROLES_DUE = DueColumn("tournament_servers", "due_at")


class SettingsRepository(Repository):
    async def get(self, guild_id: int, lock: bool = False) -> model.TournamentSettings:
        sql = "SELECT role_id, threads FROM tournament_servers WHERE id = ?"
        rows = await self._tx.fetch(f"{sql} {self._tx.for_update if lock else ''}", guild_id)
        if not rows:
            return model.TournamentSettings()
        return model.TournamentSettings(rows[0]["role_id"], bool(rows[0]["threads"]))

    async def save(self, guild_id: int, settings: model.TournamentSettings) -> None:
        await self._tx.execute(
            "INSERT INTO tournament_servers (id, guild_id, role_id, threads) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE"
            " SET role_id = excluded.role_id, threads = excluded.threads",
            *(guild_id, guild_id, settings.role_id, int(settings.threads)),
        )

    async def crown(self, guild_id: int, role_id: int | None, users: Collection[int]) -> None:
        await self._tx.execute("UPDATE champions SET reigns = 0 WHERE guild_id = ?", guild_id)
        for user_id in users if role_id else ():
            await self._tx.execute(
                "INSERT INTO champions (guild_id, user_id, role_id, reigns, is_given)"
                " VALUES (?, ?, ?, 1, 0) ON CONFLICT (guild_id, user_id, role_id)"
                " DO UPDATE SET reigns = 1, is_given = 0",
                *(guild_id, user_id, role_id),
            )

    async def owed(self, guild_id: int) -> list[model.Champion]:
        """Who is still to be given the role, or to lose it."""
        sql = "SELECT * FROM champions WHERE guild_id = ? AND (reigns = 0 OR is_given = 0)"
        rows = await self._tx.fetch(sql, guild_id)
        return [model.Champion(r["user_id"], r["role_id"], bool(r["reigns"])) for r in rows]

    async def settle(self, guild_id: int, champion: model.Champion) -> None:
        change = "UPDATE champions SET is_given = 1" if champion.reigns else "DELETE FROM champions"
        await self._tx.execute(
            f"{change} WHERE guild_id = ? AND user_id = ? AND role_id = ? AND reigns = ?",
            *(guild_id, champion.user_id, champion.role_id, int(champion.reigns)),
        )

    async def roles_of(self, user_id: int) -> list[tuple[int, int]]:
        sql = "SELECT guild_id, role_id FROM champions WHERE user_id = ?"
        return [(row["guild_id"], row["role_id"]) for row in await self._tx.fetch(sql, user_id)]

    async def tries(self, guild_id: int) -> int:
        sql = "SELECT tries FROM tournament_servers WHERE id = ?"
        return sum(row["tries"] for row in await self._tx.fetch(sql, guild_id))

    async def due_at(self, guild_id: int, moment: float | None, tries: int = 0) -> None:
        sql = "UPDATE tournament_servers SET due_at = ?, tries = ? WHERE id = ?"
        await self._tx.execute(sql, moment, tries, guild_id)
