"""Small named values that belong to the whole installation."""

from bot.db.repository import Repository

COMMANDS_KEY = "commands of"
"""With an application's id after it, names the digest of the commands that Discord holds."""


class Meta(Repository):
    async def get(self, name: str) -> str | None:
        rows = await self._tx.fetch("SELECT value FROM meta WHERE name = ?", name)
        return rows[0]["value"] if rows else None

    async def put(self, name: str, value: str) -> None:
        await self._tx.execute(
            "INSERT INTO meta (name, value) VALUES (?, ?)"
            " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
            name,
            value,
        )

    async def drop(self, name: str, value: str) -> None:
        await self._tx.execute("DELETE FROM meta WHERE name = ? AND value = ?", name, value)
