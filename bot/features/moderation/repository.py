"""The SQL of blocks, bans and the log."""

from collections.abc import Collection
from dataclasses import asdict

from bot.core.conduct import Block
from bot.core.events import Deed, Moderated
from bot.db.database import Row
from bot.db.due import DueColumn
from bot.db.repository import Repository
from bot.features.moderation.model import ON_A_PAGE, Barred, Entry, Page, mark_of

BANS_DUE = DueColumn("bans", "due_at")
_BANS = "SELECT id, user_id, since, ends_at FROM bans"
_IN_FORCE = "guild_id = ? AND (ends_at IS NULL OR ends_at > ?)"


class _Listing(Repository):
    async def _page(self, sql: str, number: int, *values: object) -> tuple[list[Row], bool]:
        """The newest first, and whether more follow."""
        sql += f" ORDER BY id DESC LIMIT {ON_A_PAGE + 1} OFFSET ?"
        rows = await self._tx.fetch(sql, *values, number * ON_A_PAGE)
        return rows[:ON_A_PAGE], len(rows) > ON_A_PAGE


class BlockRepository(_Listing):
    async def add(self, blocker_id: int, user_id: int, now: float) -> None:
        await self._tx.execute(
            "INSERT INTO blocks (blocker_mark, blocked_mark, user_id, since) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (blocker_mark, blocked_mark) DO UPDATE SET user_id = excluded.user_id",
            *(mark_of(blocker_id), mark_of(user_id), user_id, now),
        )

    async def count(self, blocker_id: int) -> int:
        sql = "SELECT id FROM blocks WHERE blocker_mark = ?"
        return len(await self._tx.fetch(sql, mark_of(blocker_id)))

    async def lift(self, blocker_id: int, block_id: int) -> None:
        sql = "DELETE FROM blocks WHERE id = ? AND blocker_mark = ?"
        await self._tx.execute(sql, block_id, mark_of(blocker_id))

    async def page(self, blocker_id: int, number: int) -> Page[Barred]:
        sql = "SELECT id, user_id, since FROM blocks WHERE blocker_mark = ?"
        rows, has_more = await self._page(sql, number, mark_of(blocker_id))
        return Page([Barred(**row) for row in rows], number, has_more)

    async def between(self, few: Collection[int], others: Collection[int]) -> set[Block]:
        near, far = ({mark_of(user_id): user_id for user_id in side} for side in (few, others))
        sql, slots = "SELECT blocker_mark, blocked_mark FROM blocks", ", ".join("?" * len(near))
        rows = await self._tx.fetch(
            f"{sql} WHERE blocker_mark IN ({slots}) UNION {sql} WHERE blocked_mark IN ({slots})",
            *near,
            *near,
        )
        return {
            Block(blockers[row["blocker_mark"]], blocked[row["blocked_mark"]])
            for row in rows
            for blockers, blocked in ((near, far), (far, near))
            if row["blocker_mark"] in blockers and row["blocked_mark"] in blocked
        }

    async def erase_member(self, user_id: int) -> None:
        sql = "UPDATE blocks SET user_id = NULL WHERE blocked_mark = ?"
        await self._tx.execute(sql, mark_of(user_id))


class BanRepository(_Listing):
    async def put(
        self, guild_id: int, user_id: int, now: float, ends_at: float | None, due_at: float
    ) -> Barred:
        """It takes the place of an earlier one under a new id, which no old button can lift."""
        whose = guild_id, mark_of(user_id)
        await self._tx.execute("DELETE FROM bans WHERE guild_id = ? AND mark = ?", *whose)
        [row] = await self._tx.fetch(
            "INSERT INTO bans (guild_id, mark, user_id, since, ends_at, due_at)"
            " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
            *(*whose, user_id, now, ends_at, due_at),
        )
        return Barred(row["id"], user_id, now, ends_at)

    async def get(self, ban_id: int) -> tuple[int, Barred] | None:
        """With its server."""
        sql = "SELECT guild_id, id, user_id, since, ends_at FROM bans WHERE id = ?"
        rows = await self._tx.fetch(sql, ban_id)
        return (rows[0].pop("guild_id"), Barred(**rows[0])) if rows else None

    async def of(self, guild_id: int, user_id: int, now: float) -> Barred | None:
        sql = f"{_BANS} WHERE {_IN_FORCE} AND mark = ?"
        rows = await self._tx.fetch(sql, guild_id, now, mark_of(user_id))
        return Barred(**rows[0]) if rows else None

    async def among(self, guild_id: int, people: Collection[int], now: float) -> set[int]:
        rows = await self._tx.fetch(f"SELECT mark FROM bans WHERE {_IN_FORCE}", guild_id, now)
        marks = {row["mark"] for row in rows}
        return {user_id for user_id in people if mark_of(user_id) in marks}

    async def page(self, guild_id: int, number: int, now: float) -> Page[Barred]:
        rows, has_more = await self._page(f"{_BANS} WHERE {_IN_FORCE}", number, guild_id, now)
        return Page([Barred(**row) for row in rows], number, has_more)

    async def rest(self, ban_id: int) -> None:
        await self._tx.execute("UPDATE bans SET due_at = ends_at WHERE id = ?", ban_id)

    async def drop(self, guild_id: int, ban_id: int) -> Barred | None:
        sql = "DELETE FROM bans WHERE id = ? AND guild_id = ? RETURNING id, user_id, since, ends_at"
        rows = await self._tx.fetch(sql, ban_id, guild_id)
        return Barred(**rows[0]) if rows else None

    async def erase_member(self, user_id: int) -> None:
        await self._tx.execute("UPDATE bans SET user_id = NULL WHERE user_id = ?", user_id)

    async def erase_server(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM bans WHERE guild_id = ?", guild_id)


class LogRepository(_Listing):
    async def add(self, what: Moderated, now: float) -> None:
        row = asdict(what) | {"deed": str(what.deed), "done_at": now}
        sql = f"INSERT INTO moderation_log ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        await self._tx.execute(sql, *row.values())

    async def page(self, guild_id: int, number: int) -> Page[Entry]:
        sql = "SELECT * FROM moderation_log WHERE guild_id = ?"
        rows, has_more = await self._page(sql, number, guild_id)
        return Page([*map(_entry, rows)], number, has_more)

    async def erase_before(self, moment: float) -> int:
        sql = "DELETE FROM moderation_log WHERE done_at < ? RETURNING id"
        return len(await self._tx.fetch(sql, moment))

    async def erase_member(self, user_id: int) -> None:
        for column in ("by_id", "user_id"):
            sql = f"UPDATE moderation_log SET {column} = NULL WHERE {column} = ?"
            await self._tx.execute(sql, user_id)

    async def erase_server(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM moderation_log WHERE guild_id = ?", guild_id)


def _entry(row: Row) -> Entry:
    facts = {name: value for name, value in row.items() if name not in ("id", "done_at")}
    facts["deed"] = Deed(facts["deed"])
    return Entry(row["done_at"], Moderated(**facts))
