"""Queries on matches and their moves."""

from collections.abc import Mapping, Sequence

from bot.store.match import Match
from bot.store.match_rows import from_row, to_row
from bot.store.shards import Shards
from bot.store.table import Table
from rules.game import SEATS

_MOST_LISTED = 100


class Matches(Table):
    name = "matches"

    async def add(self, match: Match) -> None:
        match.id = await self._insert(to_row(match))

    async def get(self, match_id: int, lock: bool = False) -> Match | None:
        row = await self._row(match_id, lock)
        return from_row(row) if row else None

    async def save(self, match: Match) -> None:
        """Write back a match that this transaction added or locked."""
        await self._update(to_row(match))

    async def add_moves(self, match_id: int, first_ply: int, moves: Sequence[str]) -> None:
        sql = "INSERT INTO moves (match_id, ply, move) VALUES (?, ?, ?)"
        rows = [(match_id, ply, move) for ply, move in enumerate(moves, first_ply)]
        if len(rows) == 1:
            await self._session.by_key(sql, *rows[0])
        elif rows:
            await self._session.execute_many(sql, rows)

    async def moves(self, match_id: int) -> list[str]:
        sql = "SELECT move FROM moves WHERE match_id = ? ORDER BY ply"
        return [row["move"] for row in await self._session.fetch(sql, match_id)]

    async def drop_moves_after(self, match_id: int, ply: int) -> None:
        sql = "DELETE FROM moves WHERE match_id = ? AND ply > ?"
        await self._session.execute(sql, match_id, ply)

    async def open_for(self, user_id: int) -> list[Match]:
        rows = await self._session.fetch(
            "SELECT * FROM matches WHERE user0 = ? AND ended_at IS NULL UNION ALL"
            " SELECT * FROM matches WHERE user1 = ? AND ended_at IS NULL",
            user_id,
            user_id,
        )
        return sorted(map(from_row, rows), key=lambda match: match.id)

    async def last_played(self, user_id: int, channel_id: int) -> Match | None:
        sql = "AND channel_id = ? AND ended_at IS NOT NULL AND plies > 0 ORDER BY ended_at DESC"
        rows = []
        for seat in SEATS:
            query = f"SELECT * FROM matches WHERE user{seat} = ? {sql}, id DESC LIMIT 1"
            rows += await self._session.fetch(query, user_id, channel_id)
        return from_row(max(rows, key=lambda row: (row["ended_at"], row["id"]))) if rows else None

    async def count_watched(self, channel_id: int) -> int:
        sql = "SELECT id FROM matches WHERE channel_id = ? AND ended_at IS NULL AND delay > 0"
        return len(await self._session.fetch(sql, channel_id))

    async def open_in(self, channel_id: int) -> list[Match]:
        sql = "SELECT * FROM matches WHERE channel_id = ? AND ended_at IS NULL ORDER BY id DESC"
        rows = await self._session.fetch(f"{sql} LIMIT {_MOST_LISTED}", channel_id)
        return [from_row(row) for row in rows]

    async def claim_due(self, now: float, until: float, limit: int, shards: Shards) -> list[int]:
        return await self._claim("due_at", now, until, limit, shards)

    async def claim_redraws(
        self, now: float, until: float, limit: int, shards: Shards
    ) -> list[int]:
        return await self._claim("redraw_at", now, until, limit, shards)

    async def release_claims(self, now: float, horizon: float, shards: Shards) -> None:
        for column in ("due_at", "redraw_at"):
            await self._release(column, now, horizon, shards)

    async def mark_shown(self, versions: Mapping[int, int], retry_at: float) -> None:
        """Record the version that each board last got. One that is behind is drawn again."""
        await self._session.execute_many(
            "UPDATE matches SET shown = ?, redraw_tries = 0, redraw_at = CASE"
            " WHEN version = ? AND notice IS NULL THEN NULL ELSE COALESCE(redraw_at, ?) END"
            " WHERE id = ?",
            [(versions[key], versions[key], retry_at, key) for key in sorted(versions)],
        )
