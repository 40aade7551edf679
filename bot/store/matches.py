"""Queries on matches and their moves."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.store.match import Match
from bot.store.match_rows import from_row, to_row
from bot.store.shards import Shards
from bot.store.table import Table

_MOST_LISTED = 100


class Sighting(NamedTuple):
    """A board that Discord has taken."""

    version: int
    revision: int
    at: float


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

    async def ending_before(self, user_id: int, moment: float) -> list[int]:
        sql = "SELECT id FROM matches WHERE (user0 = ? OR user1 = ?) AND deadline < ?"
        return [row["id"] for row in await self._session.fetch(sql, user_id, user_id, moment)]

    async def last_played(self, user_id: int, channel_id: int) -> Match | None:
        """The latest finished game here that a person played, or had two AIs play."""
        sql = "AND channel_id = ? AND ended_at IS NOT NULL AND plies > 0 ORDER BY ended_at DESC"
        rows = []
        for part in ("user0 = ?", "user1 = ?", "host_id = ? AND delay > 0"):
            query = f"SELECT * FROM matches WHERE {part} {sql}, id DESC LIMIT 1"
            rows += await self._session.fetch(query, user_id, channel_id)
        return from_row(max(rows, key=lambda row: (row["ended_at"], row["id"]))) if rows else None

    async def watched_in(self, channel_id: int) -> int:
        return await self._count_watched("channel_id", channel_id)

    async def watched_by(self, user_id: int) -> int:
        return await self._count_watched("host_id", user_id)

    async def _count_watched(self, column: str, value: int) -> int:
        sql = f"SELECT id FROM matches WHERE {column} = ? AND ended_at IS NULL AND delay > 0"
        return len(await self._session.fetch(sql, value))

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

    async def mark_shown(self, sightings: Mapping[int, Sighting], retry_at: float) -> None:
        """Record the version that each board last got. One that is behind is drawn again."""
        await self._session.execute_many(
            "UPDATE matches SET shown = ?, redraw_tries = 0, redraw_at = CASE WHEN reachable = 0"
            " OR version = ? AND notice IS NULL THEN NULL ELSE COALESCE(redraw_at, ?) END,"
            " seen_at = CASE WHEN revision = ? THEN COALESCE(seen_at, ?) ELSE seen_at END"
            " WHERE id = ?",
            [
                (seen.version, seen.version, retry_at, seen.revision, seen.at, match_id)
                for match_id, seen in sorted(sightings.items())
            ],
        )

    async def redraw(self, match_id: int, at: float) -> None:
        sql = (
            "UPDATE matches SET version = version + 1, redraw_at = ? WHERE id = ? AND reachable = 1"
        )
        await self._session.execute(sql, at, match_id)

    async def turn_back(self, seconds: float, fresh: tuple[float, float], shards: Shards) -> None:
        """The host's clock was set back, so move all that lies ahead back with it.

        A turn that began in the `fresh` span may have been timed by the new clock, and stays.
        """
        moments = ("turn_at", "seen_at", "deadline", "ping_at", "remind_at", "ai_at", "due_at")
        await self._session.execute(
            f"UPDATE matches SET {', '.join(f'{name} = {name} - ?' for name in moments)},"
            " version = version + 1, redraw_at = CASE WHEN reachable = 1"
            " AND (clock IS NOT NULL OR status = 'lobby') THEN ? ELSE redraw_at END"
            f" WHERE due_at IS NOT NULL AND {shards.condition}"
            " AND COALESCE(turn_at, created_at) NOT BETWEEN ? AND ?",
            *[seconds] * len(moments),
            fresh[1],
            *fresh,
        )
        await self._release("redraw_at", fresh[1], math.inf, shards)
