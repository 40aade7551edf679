"""The SQL of matches, their moves, and each member's preferences."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bot.db.due import DueColumn
from bot.db.repository import Repository, RowRepository
from bot.db.shards import Shards
from bot.match.clock.timing import LONG_OUTAGE, SLOW_CLOCK, TIME_TO_RETURN
from bot.match.events import CHANGED, SEATED
from bot.match.model import Match
from bot.match.storage.rows import from_row, to_row

DUE, BEHIND = DueColumn("matches", "due_at"), DueColumn("matches", "redraw_at")
_MOST_LISTED = 100
_OF_MEMBER = "SELECT matches.* FROM match_people JOIN matches ON id = match_id WHERE user_id = ?"
_HAS_A_CROWD = """players LIKE '%"crowd%'"""
"""As the index `matches_of_crowds` has it."""


class Sighting(NamedTuple):
    """A board that Discord has taken."""

    version: int
    revision: int
    at: float


class PageSighting(NamedTuple):
    """A turn that a player has had before them on the page."""

    match_id: int
    turn_at: float
    revision: int
    seat: int
    awaited: tuple[int, ...]
    at: float


class MatchRepository(RowRepository):
    table = "matches"

    async def add(self, match: Match) -> None:
        match.id = await self._insert(to_row(match))
        await self._list_people(match)

    async def get(self, match_id: int, lock: bool = False) -> Match | None:
        row = await self._row(match_id, lock)
        return from_row(row) if row else None

    async def save(self, match: Match) -> None:
        """Write back a match that this transaction added or locked."""
        before, row = self._locked[match.id], to_row(match)
        await self._update(row)
        if any(row[column] != before[column] for column in ("players", "leavers", "ended_at")):
            await self._tx.execute("DELETE FROM match_people WHERE match_id = ?", match.id)
            await self._list_people(match)

    async def _list_people(self, match: Match) -> None:
        def done_at(seat: int) -> float | None:
            if match.result:
                return match.result.at
            return match.created_at if seat in match.seats.leavers else None

        for user_id in match.seats.people.values():
            self._tx.announce(SEATED, user_id)
        await self._tx.execute_many(
            "INSERT INTO match_people (match_id, user_id, guild_id, done_at) VALUES (?, ?, ?, ?)",
            [
                (match.id, user_id, match.place.guild_id, done_at(seat))
                for seat, user_id in match.seats.people.items()
            ],
        )

    async def add_moves(self, match_id: int, first_ply: int, moves: Sequence[str]) -> None:
        sql = "INSERT INTO moves (match_id, ply, move) VALUES (?, ?, ?)"
        rows = [(match_id, ply, move) for ply, move in enumerate(moves, first_ply)]
        if len(rows) == 1:
            await self._tx.execute(sql, *rows[0])
        elif rows:
            await self._tx.execute_many(sql, rows)

    async def moves(self, match_id: int) -> list[str]:
        sql = "SELECT move FROM moves WHERE match_id = ? ORDER BY ply"
        return [row["move"] for row in await self._tx.fetch(sql, match_id)]

    async def drop_moves_after(self, match_id: int, ply: int) -> None:
        sql = "DELETE FROM moves WHERE match_id = ? AND ply > ?"
        await self._tx.execute(sql, match_id, ply)

    async def open_for(self, user_id: int) -> list[Match]:
        """Not those of a table that they have left."""
        rows = await self._tx.fetch(f"{_OF_MEMBER} AND done_at IS NULL", user_id)
        return sorted(map(from_row, rows), key=lambda match: match.id)

    async def ending_before(self, moment: float, user_id: int, channel_id: int) -> list[int]:
        sql = f"{_OF_MEMBER} AND done_at IS NULL AND channel_id = ? AND deadline < ?"
        return [row["id"] for row in await self._tx.fetch(sql, user_id, channel_id, moment)]

    async def last_played(self, user_id: int, guild_id: int, channel_id: int) -> Match | None:
        """The latest finished game in this server or chat that a person played, or had AIs play.

        One that a crowd played in this channel counts as everybody's.
        """
        here = "matches.guild_id" if guild_id else "channel_id"
        sql = f"AND {here} = ? AND ended_at IS NOT NULL AND plies > 0 ORDER BY ended_at DESC"
        rows = []
        for whose in (_OF_MEMBER, "SELECT * FROM matches WHERE host_id = ? AND delay > 0"):
            query = f"{whose} {sql}, id DESC LIMIT 1"
            rows += await self._tx.fetch(query, user_id, guild_id or channel_id)
        query = f"SELECT * FROM matches WHERE channel_id = ? AND {_HAS_A_CROWD} {sql} LIMIT 1"
        rows += await self._tx.fetch(query, channel_id, guild_id or channel_id)
        return from_row(max(rows, key=lambda row: (row["ended_at"], row["id"]))) if rows else None

    async def with_a_result(self, user_id: int, guild_id: int, since: float = 0) -> list[Match]:
        """A person's in one server, the latest first."""
        rows = await self._tx.fetch(
            f"{_OF_MEMBER} AND match_people.guild_id = ? AND done_at >= ? AND places IS NOT NULL"
            " ORDER BY done_at DESC, id DESC",
            *(user_id, guild_id, since),
        )
        return [from_row(row) for row in rows]

    async def watched_in(self, channel_id: int) -> int:
        return await self._count_watched("channel_id", channel_id)

    async def watched_by(self, user_id: int) -> int:
        return await self._count_watched("host_id", user_id)

    async def open_to_crowds_in(self, channel_id: int) -> list[Match]:
        sql = f"SELECT * FROM matches WHERE channel_id = ? AND ended_at IS NULL AND {_HAS_A_CROWD}"
        return [from_row(row) for row in await self._tx.fetch(sql, channel_id)]

    async def _count_watched(self, column: str, value: int) -> int:
        sql = f"SELECT id FROM matches WHERE {column} = ? AND ended_at IS NULL AND delay > 0"
        return len(await self._tx.fetch(sql, value))

    async def open_in(self, channel_id: int) -> list[Match]:
        sql = "SELECT * FROM matches WHERE channel_id = ? AND ended_at IS NULL ORDER BY id DESC"
        rows = await self._tx.fetch(f"{sql} LIMIT {_MOST_LISTED}", channel_id)
        return [from_row(row) for row in rows]

    async def waiting_in(self, guild_id: int, channel_id: int | None, now: float) -> list[Match]:
        """The open tables of a server or of one channel, the oldest first.

        Each has a free seat, or else awaits its host.
        """
        here, values = ("AND channel_id = ?", [channel_id]) if channel_id else ("", [])
        rows = await self._tx.fetch(
            "SELECT * FROM matches WHERE guild_id = ? AND status = 'lobby' AND open_to_all = 1"
            f" AND deadline > ? {here} ORDER BY id LIMIT {_MOST_LISTED}",
            *(guild_id, now, *values),
        )
        return [match for match in map(from_row, rows) if match.is_playable]

    async def count_open(self) -> int:
        [row] = await self._tx.fetch("SELECT COUNT(*) AS count FROM matches WHERE ended_at IS NULL")
        return int(row["count"])

    async def to_pause(self, installed: Collection[str], shards: Shards) -> list[int]:
        """The running matches whose game is not installed."""
        rows = await self._tx.fetch("SELECT DISTINCT game FROM matches WHERE ended_at IS NULL")
        missing = [row["game"] for row in rows if row["game"] not in installed]
        return await self._open_of(missing, "deadline IS NOT NULL", shards)

    async def to_resume(self, installed: Collection[str], shards: Shards) -> list[int]:
        return await self._open_of(installed, "deadline IS NULL", shards)

    async def _open_of(self, games: Collection[str], condition: str, shards: Shards) -> list[int]:
        sql = f"SELECT id FROM matches WHERE game = ? AND ended_at IS NULL AND {condition}"
        found = [await self._tx.fetch(f"{sql} AND {shards.condition}", game) for game in games]
        return [row["id"] for rows in found for row in rows]

    async def mark_shown(self, sightings: Mapping[int, Sighting], retry_at: float) -> None:
        """Record the version that each board last got. One that is behind is drawn again."""
        await self._tx.execute_many(
            "UPDATE matches SET shown = ?, redraw_tries = 0, redraw_at = CASE WHEN reachable = 0"
            " OR version = ? AND notice IS NULL THEN NULL"
            " WHEN version <> ? AND redraw_at > ? THEN ? ELSE COALESCE(redraw_at, ?) END,"
            " seen_at = CASE WHEN revision = ? THEN COALESCE(seen_at, ?) ELSE seen_at END"
            " WHERE id = ?",
            [
                (*[seen.version] * 3, *[retry_at] * 3, seen.revision, seen.at, match_id)
                for match_id, seen in sorted(sightings.items())
            ],
        )

    async def mark_seen_on_page(self, sightings: Collection[PageSighting]) -> None:
        """A turn counts as seen once everyone whom it waits for has had it."""
        await self._tx.execute_many(
            "UPDATE matches SET on_page = on_page | ?, seen_at = CASE WHEN (? & ~(on_page | ?)) = 0"
            " THEN COALESCE(seen_at, ?) ELSE seen_at END"
            " WHERE id = ? AND revision = ? AND turn_at = ?",
            [
                (
                    1 << seat,
                    sum(1 << each for each in awaited),
                    1 << seat,
                    at,
                    key,
                    revision,
                    turn_at,
                )
                for key, turn_at, revision, seat, awaited, at in sorted(sightings)
            ],
        )

    async def hurry(self, match_ids: Collection[int], now: float) -> None:
        """Not a board that waits to be tried again after a failure."""
        await self._tx.execute_many(
            "UPDATE matches SET redraw_at = ? WHERE id = ? AND redraw_at > ? AND redraw_tries = 0",
            [(now, match_id, now) for match_id in sorted(match_ids)],
        )

    async def redraw(self, match_id: int, at: float) -> None:
        sql = (
            "UPDATE matches SET version = version + 1, redraw_at = ? WHERE id = ? AND reachable = 1"
        )
        await self._tx.execute(sql, at, match_id)
        self._tx.announce(CHANGED, match_id)

    async def call_back(self, began: float, now: float, shards: Shards) -> None:
        """After an outage: the quick games, and the slow ones whose time would be up or nearly."""
        await self._tx.execute(
            "UPDATE matches SET call_at = ?, due_at = ? WHERE due_at IS NOT NULL"
            f" AND {shards.condition} AND status IN ('setup', 'playing') AND delay IS NULL"
            " AND created_at <= ? AND (clock < ? OR banks IS NOT NULL OR deadline < ?)",
            *(now, now, began + LONG_OUTAGE, SLOW_CLOCK, now + TIME_TO_RETURN),
        )

    async def turn_back(self, seconds: float, fresh: tuple[float, float], shards: Shards) -> None:
        """The host's clock was set back, so move all that lies ahead back with it.

        A turn that began in the `fresh` span may have been timed by the new clock, and stays,
        unless it has been given time for the jump ahead that is now being put right.
        """
        moments: tuple[str, ...] = (
            "turn_at",
            "seen_at",
            "deadline",
            "ping_at",
            "remind_at",
            "ai_at",
            "due_at",
        )
        moments += ("call_at", "back_by")
        await self._tx.execute(
            f"UPDATE matches SET {', '.join(f'{name} = {name} - ?' for name in moments)},"
            " version = version + 1, redraw_at = CASE WHEN reachable = 1"
            " AND (clock IS NOT NULL OR status = 'lobby') THEN ? ELSE redraw_at END"
            f" WHERE due_at IS NOT NULL AND {shards.condition}"
            " AND (credit > 0 OR COALESCE(turn_at, created_at) NOT BETWEEN ? AND ?)",
            *[seconds] * len(moments),
            fresh[1],
            *fresh,
        )
        await BEHIND.release(self._tx, fresh[1], math.inf, shards)

    async def lock_those_of(self, user_id: int) -> None:
        if self._tx.for_update:
            sql = "SELECT id FROM matches WHERE id IN (SELECT match_id FROM match_people"
            await self._tx.fetch(f"{sql} WHERE user_id = ?) ORDER BY id FOR UPDATE", user_id)

    async def erase_member(self, user_id: int) -> list[int]:
        """A match that is also someone else's history stays, with an empty seat. Gives the rest."""
        run = self._tx.execute
        theirs = "id IN (SELECT match_id FROM match_people WHERE user_id = ?)"
        erased = await self._tx.fetch(
            f"DELETE FROM matches WHERE {theirs} AND formal = 0 AND ended_at IS NOT NULL AND"
            " (ending IN ('declined', 'cancelled', 'expired') OR NOT EXISTS"
            " (SELECT 1 FROM match_people WHERE match_id = matches.id AND user_id <> ?))"
            " RETURNING id",
            *(user_id, user_id),
        )
        await run(
            "UPDATE matches SET players = REPLACE(players, ?, '[null,'),"
            f" agreed = CASE WHEN ended_at IS NULL THEN agreed ELSE 0 END WHERE {theirs}",
            *(f"[{user_id},", user_id),
        )
        await run("DELETE FROM match_people WHERE user_id = ?", user_id)
        await run("UPDATE matches SET host_id = NULL WHERE host_id = ?", user_id)
        return [row["id"] for row in erased]

    async def erase_some_of(self, guild_id: int, most: int) -> list[int]:
        sql = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE guild_id = ? LIMIT ?)"
        return [row["id"] for row in await self._tx.fetch(f"{sql} RETURNING id", guild_id, most)]


class MemberRepository(Repository):
    async def wants_pings(self, user_id: int) -> bool:
        return not await self._tx.fetch("SELECT 1 FROM unpinged WHERE user_id = ?", user_id)

    async def set_pings(self, user_id: int, wanted: bool) -> None:
        add = "INSERT INTO unpinged (user_id) VALUES (?) ON CONFLICT (user_id) DO NOTHING"
        await self._tx.execute("DELETE FROM unpinged WHERE user_id = ?" if wanted else add, user_id)

    async def challenge_pings(self, guest_id: int, host_id: int, since: float) -> int:
        """Those of a forgotten host count for everyone, so that being forgotten buys no more."""
        sql = "SELECT 1 FROM challenge_pings WHERE guest_id = ? AND host_id IN (?, 0)"
        return len(await self._tx.fetch(f"{sql} AND sent_at >= ?", guest_id, host_id, since))

    async def erase_challenge_pings(self, before: float) -> None:
        await self._tx.execute("DELETE FROM challenge_pings WHERE sent_at < ?", before)

    async def add_challenge_ping(self, guest_id: int, host_id: int, now: float) -> None:
        sql = "INSERT INTO challenge_pings (guest_id, host_id, sent_at) VALUES (?, ?, ?)"
        await self._tx.execute(sql, guest_id, host_id, now)

    async def clear_challenge_pings(self, guest_id: int, host_id: int) -> None:
        sql = "DELETE FROM challenge_pings WHERE guest_id = ? AND host_id = ?"
        await self._tx.execute(sql, guest_id, host_id)

    async def likes_pictures(self, user_id: int) -> bool | None:
        rows = await self._tx.fetch("SELECT pictured FROM styles WHERE user_id = ?", user_id)
        return bool(rows[0]["pictured"]) if rows else None

    async def set_style(self, user_id: int, pictured: bool) -> None:
        await self._tx.execute(
            "INSERT INTO styles (user_id, pictured) VALUES (?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET pictured = excluded.pictured",
            *(user_id, int(pictured)),
        )

    async def erase(self, user_id: int) -> None:
        for table in ("unpinged", "styles"):
            await self._tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)
        await self._tx.execute("DELETE FROM challenge_pings WHERE guest_id = ?", user_id)
        await self._tx.execute("UPDATE challenge_pings SET host_id = 0 WHERE host_id = ?", user_id)
