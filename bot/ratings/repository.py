"""The SQL of ratings."""

from dataclasses import astuple

from bot.db.database import Row
from bot.db.repository import Repository
from bot.match.parts import Ending
from bot.match.rows import player_from
from bot.ratings.model import SETTLED_AFTER, Change, Finished, Rating
from rules.game import SEATS

_WITH_RESULT = ", ".join(f"'{ending}'" for ending in Ending if ending.has_result)


class RatingRepository(Repository):
    async def get(self, guild_id: int, game: str, user_id: int) -> Rating:
        sql = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
        rows = await self._tx.by_key(sql, guild_id, game, user_id)
        return Rating(**rows[0]) if rows else Rating(guild_id, game, user_id)

    async def save(self, rating: Rating) -> None:
        await self._tx.by_key(
            "INSERT INTO ratings (guild_id, game, user_id, mu, sigma, games)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, game, user_id)"
            " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = excluded.games",
            *astuple(rating),
        )

    async def best(self, guild_id: int, game: str, limit: int) -> list[Rating]:
        """Settled ratings come before provisional ones."""
        rows = await self._tx.fetch(
            "SELECT * FROM ratings WHERE guild_id = ? AND game = ?"
            f" ORDER BY games < {SETTLED_AFTER}, mu DESC, user_id LIMIT ?",
            guild_id,
            game,
            limit,
        )
        return [Rating(**row) for row in rows]

    async def of(self, guild_id: int, user_id: int) -> list[Rating]:
        sql = "SELECT * FROM ratings WHERE guild_id = ? AND user_id = ? ORDER BY games DESC, game"
        return [Rating(**row) for row in await self._tx.fetch(sql, guild_id, user_id)]

    async def results(self, guild_id: int, user_id: int) -> list[Finished]:
        """A person's games in a server, rated or not, the latest first."""
        sides = (
            f"SELECT id, game, ended_at, winner, {seat} AS seat, user{1 - seat} AS opponent,"
            f" level{1 - seat} AS level, points FROM matches LEFT JOIN rating_changes"
            f" ON match_id = id AND rating_changes.seat = {seat}"
            f" WHERE user{seat} = ? AND guild_id = ? AND ending IN ({_WITH_RESULT})"
            for seat in SEATS
        )
        sql = f"{' UNION ALL '.join(sides)} ORDER BY ended_at DESC, id DESC"
        rows = await self._tx.fetch(sql, user_id, guild_id, user_id, guild_id)
        return [_finished(row) for row in rows]

    async def add_change(self, match_id: int, change: Change) -> None:
        await self._tx.by_key(
            "INSERT INTO rating_changes (match_id, seat, user_id, points, gain)"
            " VALUES (?, ?, ?, ?, ?)",
            *(match_id, change.seat, change.user_id, change.points, change.gain),
        )

    async def changes_by(self, match_id: int) -> list[Change]:
        sql = "SELECT seat, user_id, points, gain FROM rating_changes WHERE match_id = ?"
        return [Change(**row) for row in await self._tx.fetch(f"{sql} ORDER BY seat", match_id)]

    async def erase_member(self, user_id: int) -> None:
        for table in ("ratings", "rating_changes"):
            await self._tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)

    async def erase_server(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM ratings WHERE guild_id = ?", guild_id)


def _finished(row: Row) -> Finished:
    won = None if row["winner"] is None else row["winner"] == row["seat"]
    opponent = player_from(row["opponent"], row["level"])
    return Finished(row["id"], row["game"], won, opponent, row["points"] is not None)
