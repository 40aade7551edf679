"""When each gateway shard was up."""

from bot.db.repository import Repository

_SERVING = "shard = (CAST(? AS BIGINT) >> 22) % shard_count"


class UptimeRepository(Repository):
    async def beat(self, shard_count: int, shard: int, now: float, was_down: bool) -> float:
        """Gives the seconds of the outage that this beat ends, if it ends one."""
        lasted = 0.0
        if was_down:
            # A shard that is new takes over from those of the earlier layout.
            rows = await self._tx.fetch(
                "SELECT MAX(seen_at) AS seen_at FROM pulses WHERE shard = ? OR shard_count <> ?",
                shard,
                shard_count,
            )
            if (seen_at := rows[0]["seen_at"]) is not None and seen_at < now:
                sql = "INSERT INTO outages (shard_count, shard, began, ended) VALUES (?, ?, ?, ?)"
                await self._tx.execute(sql, shard_count, shard, seen_at, now)
                lasted = now - seen_at
        await self._tx.execute(
            "INSERT INTO pulses (shard_count, shard, seen_at) VALUES (?, ?, ?)"
            " ON CONFLICT (shard_count, shard) DO UPDATE SET seen_at = excluded.seen_at",
            shard_count,
            shard,
            now,
        )
        return lasted

    async def note_pause(self, began: float, ended: float) -> None:
        """The database took no writes, so it is an outage of every shard."""
        await self._tx.execute(
            "INSERT INTO outages (shard_count, shard, began, ended)"
            " SELECT shard_count, shard, ?, ? FROM pulses",
            *(began, ended),
        )

    async def last_seen(self, shard_count: int, shard: int) -> float | None:
        sql = "SELECT seen_at FROM pulses WHERE shard_count = ? AND shard = ?"
        rows = await self._tx.fetch(sql, shard_count, shard)
        return float(rows[0]["seen_at"]) if rows else None

    async def turn_back(self, shard_count: int, shard: int, seconds: float, now: float) -> None:
        """The host's clock was set back, so the past must move back with it."""
        await self._tx.execute(
            "UPDATE outages SET began = began - ?, ended = ended - ?"
            " WHERE shard_count = ? AND shard = ?",
            *(seconds, seconds, shard_count, shard),
        )
        await self._tx.execute(
            "UPDATE pulses SET seen_at = ? WHERE seen_at > ? AND (shard = ? OR shard_count <> ?)",
            *(now, now, shard, shard_count),
        )

    async def was_up_since(self, guild_id: int, moment: float) -> bool:
        sql = f"SELECT 1 FROM pulses WHERE {_SERVING} AND seen_at >= ?"
        return bool(await self._tx.fetch(sql, guild_id, moment))

    async def down_since(self, guild_id: int, moment: float) -> float:
        """The seconds for which a server could not reach the bot."""
        sql = f"SELECT began, ended FROM outages WHERE {_SERVING} AND ended > ?"
        seconds, counted_until = 0.0, moment
        for row in await self._tx.fetch(f"{sql} ORDER BY began", guild_id, moment):
            # A long pause is also noted as a gap between pulses, and must count only once.
            seconds += max(row["ended"] - max(row["began"], counted_until), 0)
            counted_until = max(counted_until, row["ended"])
        return seconds

    async def forget_before(self, moment: float) -> None:
        await self._tx.execute("DELETE FROM outages WHERE ended < ?", moment)
