"""What the repositories share. Table and column names come from our code, never from a user."""

from bot.db.database import Row, Session


class Repository:
    def __init__(self, tx: Session) -> None:
        self._tx = tx


class RowRepository(Repository):
    """For a table whose rows have ids, and are locked, changed in memory and written back."""

    table: str

    def __init__(self, tx: Session) -> None:
        self._tx = tx
        self._locked: dict[int, Row] = {}

    async def _insert(self, row: Row) -> int:
        row = {column: value for column, value in row.items() if column != "id"}
        marks = ", ".join("?" * len(row))
        sql = f"INSERT INTO {self.table} ({', '.join(row)}) VALUES ({marks}) RETURNING id"
        [inserted] = await self._tx.fetch(sql, *row.values())
        row_id: int = inserted["id"]
        self._locked[row_id] = row | inserted
        return row_id

    async def _row(self, row_id: int, lock: bool) -> Row | None:
        clause = self._tx.for_update if lock else ""
        rows = await self._tx.fetch(f"SELECT * FROM {self.table} WHERE id = ? {clause}", row_id)
        if rows and lock:
            self._locked[row_id] = rows[0]
        return rows[0] if rows else None

    async def _update(self, row: Row) -> None:
        """Write only the columns that differ from the locked row, which spares the indexes."""
        before = self._locked[row["id"]]
        changed = {column: value for column, value in row.items() if value != before[column]}
        if changed:
            columns = ", ".join([f"{column} = ?" for column in changed])
            sql = f"UPDATE {self.table} SET {columns} WHERE id = ?"
            await self._tx.execute(sql, *changed.values(), row["id"])
            self._locked[row["id"]] = row
