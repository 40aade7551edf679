"""Small named values that belong to the whole installation."""

from bot.store.table import Table

COMMANDS_KEY = "commands of"
"""With an application's id after it, names the digest of the commands that Discord holds."""
SCRUB_KEY = "scrub owed"
"""Set while something erased may still be lying in the database's files."""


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

    async def drop(self, name: str, value: str) -> None:
        await self._session.execute("DELETE FROM meta WHERE name = ? AND value = ?", name, value)
