"""Each server's settings, and whether the bot is still in it."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from bot.store.shards import Shards
from bot.store.table import Table

_PURGED_AT_ONCE = 200


@dataclass(frozen=True)
class Server:
    guild_id: int
    channels: frozenset[int] = frozenset()
    """Where games may start. Empty means anywhere."""
    games_off: frozenset[str] = frozenset()
    clock: int | None = None
    threads: bool = False
    pictures: bool = False


class Servers(Table):
    name = "servers"

    async def get(self, guild_id: int) -> Server:
        rows = await self._session.fetch("SELECT * FROM servers WHERE guild_id = ?", guild_id)
        if not rows:
            return Server(guild_id)
        [row] = rows
        channels, games_off = (frozenset(json.loads(row[key])) for key in ("channels", "games_off"))
        flags = bool(row["threads"]), bool(row["pictures"])
        return Server(guild_id, channels, games_off, row["clock"], *flags)

    async def enrol(self, guild_id: int) -> None:
        sql = "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO NOTHING"
        await self._session.execute(sql, guild_id)

    async def save(self, server: Server) -> None:
        await self.enrol(server.guild_id)
        await self._session.execute(
            "UPDATE servers SET channels = ?, games_off = ?, clock = ?, threads = ?, pictures = ?"
            " WHERE guild_id = ?",
            json.dumps(sorted(server.channels)),
            json.dumps(sorted(server.games_off)),
            server.clock,
            int(server.threads),
            int(server.pictures),
            server.guild_id,
        )

    async def presence(self, shards: Shards) -> dict[int, bool | None]:
        """Whether the bot is thought to be in each known server of these shards.

        None stands for a server that uses the app without having the bot as a member.
        """
        sql = f"SELECT guild_id, left_at, used_at FROM servers WHERE {shards.condition}"
        return {
            row["guild_id"]: None if row["used_at"] is not None else row["left_at"] is None
            for row in await self._session.fetch(sql)
        }

    async def set_left(self, guild_ids: Collection[int], left_at: float | None) -> None:
        sql = "UPDATE servers SET left_at = ?, used_at = NULL WHERE guild_id = ?"
        await self._session.execute_many(sql, [(left_at, key) for key in sorted(guild_ids)])

    async def set_used(self, guild_ids: Collection[int], now: float) -> None:
        await self._session.execute_many(
            "INSERT INTO servers (guild_id, used_at) VALUES (?, ?)"
            " ON CONFLICT (guild_id) DO UPDATE SET used_at = excluded.used_at, left_at = NULL",
            [(key, now) for key in sorted(guild_ids)],
        )

    async def purge_some(self, left_before: float, unused_since: float) -> bool:
        """Erase part of a server that was left long ago. Says whether there was one."""
        found = await self._session.fetch(
            "SELECT guild_id FROM servers WHERE left_at <= ? OR used_at <= ?"
            f" LIMIT 1 {self._session.skip_locked}",
            left_before,
            unused_since,
        )
        for row in found:
            erased = await self._session.fetch(
                "DELETE FROM matches WHERE id IN"
                " (SELECT id FROM matches WHERE guild_id = ? LIMIT ?) RETURNING id",
                row["guild_id"],
                _PURGED_AT_ONCE,
            )
            if len(erased) < _PURGED_AT_ONCE:
                for table in ("tournaments", "ratings", "servers"):
                    sql = f"DELETE FROM {table} WHERE guild_id = ?"
                    await self._session.execute(sql, row["guild_id"])
        return bool(found)
