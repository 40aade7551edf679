"""Ratings, one for each person, game and server, and the results behind them."""

from dataclasses import astuple, dataclass

from bot.store.database import Row
from bot.store.match import Ending
from bot.store.table import Table
from rules import Level
from rules.game import SEATS

SETTLED_AFTER = 5
"""A rating from fewer games than this is provisional."""
_WITH_RESULT = ", ".join(f"'{ending}'" for ending in Ending if ending.has_result)


@dataclass(frozen=True)
class Rating:
    guild_id: int
    game: str
    user_id: int
    mu: float = 25.0
    sigma: float = 25 / 3
    games: int = 0

    @property
    def points(self) -> int:
        """On the scale that chess players know: a newcomer has 1500."""
        return round(500 + 40 * self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED_AFTER


@dataclass(frozen=True)
class Finished:
    """One result, from one player's side."""

    match_id: int
    game: str
    won: bool | None
    """None for a draw."""
    opponent_id: int | None
    level: Level | None
    rated: bool


class Ratings(Table):
    name = "ratings"

    async def get(self, guild_id: int, game: str, user_id: int) -> Rating:
        sql = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
        rows = await self._session.by_key(sql, guild_id, game, user_id)
        return Rating(**rows[0]) if rows else Rating(guild_id, game, user_id)

    async def save(self, rating: Rating) -> None:
        await self._session.by_key(
            "INSERT INTO ratings (guild_id, game, user_id, mu, sigma, games)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, game, user_id)"
            " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = excluded.games",
            *astuple(rating),
        )

    async def best(self, guild_id: int, game: str, limit: int) -> list[Rating]:
        """Settled ratings come before provisional ones."""
        rows = await self._session.fetch(
            "SELECT * FROM ratings WHERE guild_id = ? AND game = ?"
            f" ORDER BY games < {SETTLED_AFTER}, mu DESC, user_id LIMIT ?",
            guild_id,
            game,
            limit,
        )
        return [Rating(**row) for row in rows]

    async def of(self, guild_id: int, user_id: int) -> list[Rating]:
        sql = "SELECT * FROM ratings WHERE guild_id = ? AND user_id = ? ORDER BY games DESC, game"
        return [Rating(**row) for row in await self._session.fetch(sql, guild_id, user_id)]

    async def results(self, guild_id: int, user_id: int) -> list[Finished]:
        """A person's games in a server, rated or not, the latest first."""
        sides = (
            f"SELECT id, game, ended_at, winner, {seat} AS seat, user{1 - seat} AS opponent,"
            f" level{1 - seat} AS level, rating{seat} AS rating FROM matches"
            f" WHERE user{seat} = ? AND guild_id = ? AND ending IN ({_WITH_RESULT})"
            for seat in SEATS
        )
        sql = f"{' UNION ALL '.join(sides)} ORDER BY ended_at DESC, id DESC"
        rows = await self._session.fetch(sql, user_id, guild_id, user_id, guild_id)
        return [_finished(row) for row in rows]


def _finished(row: Row) -> Finished:
    won = None if row["winner"] is None else row["winner"] == row["seat"]
    level = Level(row["level"]) if row["level"] else None
    return Finished(row["id"], row["game"], won, row["opponent"], level, row["rating"] is not None)
