"""The SQL of hints."""

from bot.db.repository import Repository


class HintRepository(Repository):
    async def count(self, match_id: int, revision: int) -> None:
        """Asking again in the same position counts once."""
        await self._tx.execute(
            "INSERT INTO hints (match_id, given, revision) VALUES (?, 1, ?) ON CONFLICT (match_id)"
            " DO UPDATE SET given = hints.given + 1, revision = excluded.revision"
            " WHERE hints.revision <> excluded.revision",
            *(match_id, revision),
        )

    async def given_in(self, match_id: int) -> int:
        rows = await self._tx.fetch("SELECT given FROM hints WHERE match_id = ?", match_id)
        return int(rows[0]["given"]) if rows else 0
