"""What the queries of every table share."""

from bot.store.database import Row, Session
from bot.store.shards import HANDOVER, Shards


class Table:
    """Table and column names come from this package's own code, never from a user."""

    name: str

    def __init__(self, session: Session) -> None:
        self._session = session
        self._locked: dict[int, Row] = {}

    async def _insert(self, row: Row) -> int:
        row = {column: value for column, value in row.items() if column != "id"}
        marks = ", ".join("?" * len(row))
        sql = f"INSERT INTO {self.name} ({', '.join(row)}) VALUES ({marks}) RETURNING id"
        [inserted] = await self._session.by_key(sql, *row.values())
        row_id: int = inserted["id"]
        self._locked[row_id] = row | inserted
        return row_id

    async def _row(self, row_id: int, lock: bool) -> Row | None:
        clause = self._session.for_update if lock else ""
        sql = f"SELECT * FROM {self.name} WHERE id = ? {clause}"
        rows = await self._session.by_key(sql, row_id)
        if rows and lock:
            self._locked[row_id] = rows[0]
        return rows[0] if rows else None

    async def _update(self, row: Row) -> None:
        """Write only the columns that differ from the locked row, which spares the indexes."""
        before = self._locked[row["id"]]
        changed = {column: value for column, value in row.items() if value != before[column]}
        if changed:
            columns = ", ".join(f"{column} = ?" for column in changed)
            sql = f"UPDATE {self.name} SET {columns} WHERE id = ?"
            await self._session.by_key(sql, *changed.values(), row["id"])
            self._locked[row["id"]] = row

    async def _claim(
        self, column: str, now: float, until: float, limit: int, shards: Shards | None = None
    ) -> list[int]:
        """Take rows whose time has come. They come due again at `until` if nothing is done.

        With `shards`, a row of another process is taken only once that process has let it wait.
        """
        ours = shards.condition if shards else "TRUE"
        rows = await self._session.fetch(
            f"UPDATE {self.name} SET {column} = ? WHERE id IN"
            f" (SELECT id FROM {self.name} WHERE {column} <= ? AND ({ours} OR {column} <= ?)"
            f" ORDER BY {column} LIMIT ? {self._session.skip_locked}) RETURNING id",
            until,
            now,
            now - HANDOVER,
            limit,
        )
        return [row["id"] for row in rows]

    async def _release(self, column: str, now: float, horizon: float, shards: Shards) -> None:
        """Make due at once whatever a process that died may have been in the middle of."""
        await self._session.execute(
            f"UPDATE {self.name} SET {column} = ? WHERE id IN (SELECT id FROM {self.name}"
            f" WHERE {column} > ? AND {column} <= ? AND {shards.condition}"
            f" {self._session.skip_locked})",
            now,
            now,
            horizon,
        )
