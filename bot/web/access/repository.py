"""The SQL of links, sign-ins and opened boards."""

from bot.db.database import Row
from bot.db.repository import Repository
from bot.ui.caller import Caller, Permission
from bot.web.access.model import MOST_SIGN_INS, SignIn

_TABLES = ("sign_ins", "opened_boards")


class AccessRepository(Repository):
    async def add(self, hashed: str, sign_in: SignIn, is_link: bool) -> None:
        caller, kind = sign_in.caller, int(is_link)
        theirs = "FROM sign_ins WHERE user_id = ? AND is_link = ?"
        await self._tx.execute(
            f"DELETE {theirs} AND hash NOT IN"
            f" (SELECT hash {theirs} ORDER BY expires_at DESC LIMIT ?)",
            *(caller.user_id, kind, caller.user_id, kind, MOST_SIGN_INS - 1),
        )
        await self._tx.execute(
            "INSERT INTO sign_ins (hash, is_link, user_id, guild_id, channel_id, parent_id,"
            " installed, reachable, locale, place_locale, expires_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(hashed, kind, caller.user_id, caller.guild_id, caller.channel_id, caller.parent_id),
            *(int(caller.installed), int(caller.reachable), caller.locale, caller.place_locale),
            sign_in.expires_at,
        )

    async def get(self, hashed: str, now: float, is_link: bool) -> SignIn | None:
        sql = "SELECT * FROM sign_ins WHERE hash = ? AND is_link = ? AND expires_at > ?"
        rows = await self._tx.fetch(sql, hashed, int(is_link), now)
        return _sign_in(rows[0]) if rows else None

    async def spend(self, hashed: str) -> bool:
        """False if someone else just has."""
        sql = "DELETE FROM sign_ins WHERE hash = ? RETURNING hash"
        return bool(await self._tx.fetch(sql, hashed))

    async def note_opened(self, match_id: int, caller: Caller, expires_at: float) -> None:
        await self._tx.execute(
            "INSERT INTO opened_boards (match_id, user_id, channel_id, parent_id, expires_at)"
            " VALUES (?, ?, ?, ?, ?) ON CONFLICT (match_id, user_id) DO UPDATE SET"
            " channel_id = excluded.channel_id, parent_id = excluded.parent_id,"
            " expires_at = excluded.expires_at",
            *(match_id, caller.user_id, caller.channel_id, caller.parent_id, expires_at),
        )

    async def may_see(self, match_id: int, user_id: int, now: float) -> bool:
        which = "WHERE match_id = ? AND user_id = ?"
        sql = (
            f"SELECT 1 FROM match_people {which}"
            f" UNION ALL SELECT 1 FROM opened_boards {which} AND expires_at > ?"
        )
        return bool(await self._tx.fetch(sql, match_id, user_id, match_id, user_id, now))

    async def parent_of(self, channel_id: int, user_id: int) -> int | None:
        sql = "SELECT parent_id FROM opened_boards WHERE user_id = ? AND channel_id = ? LIMIT 1"
        rows = await self._tx.fetch(sql, user_id, channel_id)
        return rows[0]["parent_id"] if rows else None

    async def erase_member(self, user_id: int) -> None:
        for table in _TABLES:
            await self._tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)

    async def erase_expired(self, now: float) -> None:
        for table in _TABLES:
            await self._tx.execute(f"DELETE FROM {table} WHERE expires_at <= ?", now)


def _sign_in(row: Row) -> SignIn:
    caller = Caller(
        row["user_id"],
        row["guild_id"],
        row["channel_id"],
        parent_id=row["parent_id"],
        installed=bool(row["installed"]),
        lacks=() if row["reachable"] else (Permission.SEND_MESSAGES,),
        locale=row["locale"],
        place_locale=row["place_locale"],
        on_page=True,
    )
    return SignIn(caller, row["expires_at"])
