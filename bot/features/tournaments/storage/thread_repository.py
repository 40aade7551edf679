"""The SQL of the threads that are still to be archived."""

from bot.db.due import DueColumn
from bot.db.repository import Repository
from bot.features.tournaments import model

THREADS_DUE = DueColumn("tournament_threads", "due_at")


class ThreadRepository(Repository):
    async def expect(self, match_id: int, guild_id: int) -> None:
        sql = "INSERT INTO tournament_threads (id, guild_id) VALUES (?, ?)"
        await self._tx.fetch(sql, match_id, guild_id)

    async def opened(self, match_id: int, thread_id: int) -> None:
        """Only a board's first move is into a thread of ours. A player may take it elsewhere."""
        sql = "UPDATE tournament_threads SET thread_id = ? WHERE id = ? AND thread_id IS NULL"
        await self._tx.fetch(sql, thread_id, match_id)

    async def get(self, match_id: int) -> model.Thread | None:
        rows = await self._tx.fetch(
            "SELECT thread_id, tries, redraw_at FROM tournament_threads AS threads"
            " LEFT JOIN matches ON matches.id = threads.id WHERE threads.id = ?",
            match_id,
        )
        return model.Thread(*rows[0].values()) if rows else None

    async def archive_at(self, match_id: int, moment: float, tries: int = 0) -> None:
        sql = "UPDATE tournament_threads SET due_at = ?, tries = ? WHERE id = ?"
        await self._tx.fetch(sql, moment, tries, match_id)

    async def drop(self, match_id: int) -> None:
        await self._tx.fetch("DELETE FROM tournament_threads WHERE id = ?", match_id)
