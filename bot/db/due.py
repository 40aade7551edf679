"""Work that is owed, kept as a column that says when a row next needs attention."""

from dataclasses import dataclass

from bot.db.database import Session
from bot.db.shards import HANDOVER, Shards


@dataclass(frozen=True)
class DueColumn:
    """The table also has `id` and `guild_id`."""

    table: str
    column: str

    async def claim(
        self, tx: Session, now: float, until: float, limit: int, shards: Shards
    ) -> list[int]:
        """Take rows whose time has come. They come due again at `until` if nothing is done.

        A row of another process is taken only once that process has let it wait.
        """
        table, column = self.table, self.column
        rows = await tx.fetch(
            f"UPDATE {table} SET {column} = ? WHERE id IN (SELECT id FROM {table}"
            f" WHERE {column} <= ? AND ({shards.condition} OR {column} <= ?)"
            f" ORDER BY {column} LIMIT ? {tx.skip_locked}) RETURNING id",
            *(until, now, now - HANDOVER, limit),
        )
        return [row["id"] for row in rows]

    async def release(self, tx: Session, now: float, horizon: float, shards: Shards) -> None:
        """Make due at once all that would be by the horizon."""
        table, column = self.table, self.column
        await tx.execute(
            f"UPDATE {table} SET {column} = ? WHERE id IN (SELECT id FROM {table}"
            f" WHERE {column} > ? AND {column} <= ? AND {shards.condition} {tx.skip_locked})",
            *(now, now, horizon),
        )

    async def overdue(self, tx: Session, now: float) -> int:
        sql = f"SELECT COUNT(*) AS count FROM {self.table} WHERE {self.column} <= ?"
        [row] = await tx.fetch(sql, now)
        return int(row["count"])
