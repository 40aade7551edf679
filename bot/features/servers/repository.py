"""Each server's settings, and whether the bot is still in it."""

import json
from collections.abc import Collection

from bot.db.repository import Repository
from bot.db.shards import Shards
from bot.features.servers.model import Activity, ServerSettings

_PLAYED = (
    "match_people AS people JOIN matches ON matches.id = people.match_id"
    " WHERE plies > 0 AND in_server = 1 AND status <> 'lobby'"
    " AND COALESCE(ending, '') NOT IN ('declined', 'cancelled', 'expired')"
)
"""Each seat of a person in a match that was played. A loaded game has moves before it begins."""


class ServerRepository(Repository):
    async def get(self, guild_id: int) -> ServerSettings:
        rows = await self._tx.fetch("SELECT * FROM servers WHERE guild_id = ?", guild_id)
        if not rows:
            return ServerSettings(guild_id)
        [row] = rows
        channels, games_off = (frozenset(json.loads(row[key])) for key in ("channels", "games_off"))
        flags = bool(row["threads"]), bool(row["pictures"])
        return ServerSettings(
            guild_id, channels, games_off, row["clock"], *flags, row["language"], row["zone"]
        )

    async def enrol(self, guild_id: int) -> None:
        sql = "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO NOTHING"
        await self._tx.execute(sql, guild_id)

    async def save(self, server: ServerSettings) -> None:
        await self.enrol(server.guild_id)
        await self._tx.execute(
            "UPDATE servers SET channels = ?, games_off = ?, clock = ?, threads = ?, pictures = ?,"
            " language = ?, zone = ? WHERE guild_id = ?",
            json.dumps(sorted(server.channels)),
            json.dumps(sorted(server.games_off)),
            server.clock,
            int(server.threads),
            int(server.pictures),
            server.language,
            server.zone,
            server.guild_id,
        )

    async def languages(self, guild_id: int) -> tuple[str, str | None] | None:
        """Discord's locale for the server, and the language that it has chosen."""
        rows = await self._tx.fetch(
            "SELECT locale, language FROM servers WHERE guild_id = ?", guild_id
        )
        return (rows[0]["locale"], rows[0]["language"]) if rows else None

    async def set_locale(self, guild_id: int, locale: str) -> None:
        await self.enrol(guild_id)
        await self._tx.execute("UPDATE servers SET locale = ? WHERE guild_id = ?", locale, guild_id)

    async def presence(self, shards: Shards) -> dict[int, bool | None]:
        """Whether the bot is thought to be in each known server of these shards.

        None stands for a server that uses the app without having the bot as a member.
        """
        sql = f"SELECT guild_id, left_at, used_at FROM servers WHERE {shards.condition}"
        return {
            row["guild_id"]: None if row["used_at"] is not None else row["left_at"] is None
            for row in await self._tx.fetch(sql)
        }

    async def set_left(self, guild_ids: Collection[int], left_at: float | None) -> None:
        sql = "UPDATE servers SET left_at = ?, used_at = NULL WHERE guild_id = ?"
        await self._tx.execute_many(sql, [(left_at, key) for key in sorted(guild_ids)])

    async def set_used(self, guild_ids: Collection[int], now: float) -> None:
        await self._tx.execute_many(
            "INSERT INTO servers (guild_id, used_at) VALUES (?, ?)"
            " ON CONFLICT (guild_id) DO UPDATE SET used_at = excluded.used_at, left_at = NULL",
            [(key, now) for key in sorted(guild_ids)],
        )

    async def one_past_keeping(self, left_before: float, unused_since: float) -> int | None:
        sql = "SELECT guild_id FROM servers WHERE left_at <= ? OR used_at <= ? LIMIT 1"
        rows = await self._tx.fetch(f"{sql} {self._tx.skip_locked}", left_before, unused_since)
        return int(rows[0]["guild_id"]) if rows else None

    async def erase(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM servers WHERE guild_id = ?", guild_id)


class ActivityRepository(Repository):
    async def since(self, guild_id: int, moment: float, visits_apart: float) -> Activity:
        lately = f"{_PLAYED} AND matches.guild_id = ? AND created_at >= ?"
        [games] = await self._tx.fetch(
            f"SELECT COUNT(DISTINCT match_id) AS count FROM {lately}", guild_id, moment
        )
        [players] = await self._tx.fetch(
            "SELECT COUNT(*) AS count, COUNT(CASE WHEN EXISTS ("
            f"SELECT 1 FROM {_PLAYED} AND people.user_id = latest.user_id AND people.guild_id = ?"
            " AND created_at <= latest.began_at - ?) THEN 1 END) AS back"
            f" FROM (SELECT user_id, MAX(created_at) AS began_at FROM {lately} GROUP BY user_id)"
            " AS latest",
            *(guild_id, visits_apart, guild_id, moment),
        )
        return Activity(players["count"], games["count"], players["back"])
