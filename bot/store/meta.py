"""Small named values that belong to the whole installation."""

from bot.store.table import Table

COMMANDS_KEY = "commands of"
"""With an application's id after it, names the digest of the commands that Discord holds."""


class Meta(Table):
    name = "meta"

    async def get(self, name: str) -> str | None:
        rows = await self._session.fetch("SELECT value FROM meta WHERE name = ?", name)
        return rows[0]["value"] if rows else None

    async def put(self, name: str, value: str) -> None:
        await self._session.execute(
            "INSERT INTO meta (name, value) VALUES (?, ?)"
            " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
            name,
            value,
        )
