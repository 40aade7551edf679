"""The SQL of ratings."""

import json
from secrets import randbits

from bot.db.database import Row
from bot.db.repository import Repository
from bot.features.ratings.model import (
    DOUBTS,
    OPPONENTS_FOR_A_PLACE,
    SETTLED_AFTER,
    Change,
    Finished,
    Meetings,
    Pair,
    Rank,
    Rating,
    Stakes,
    pool_of,
)
from bot.match.model import MatchView
from bot.match.parts import DUEL, Player
from bot.match.storage.rows import players_in

# Counted afresh, so that an opponent who has been forgotten cannot come back as another one.
_RATINGS = (
    "(SELECT ratings.*, (SELECT COUNT(*) FROM meetings WHERE meetings.guild_id = ratings.guild_id"
    " AND meetings.game = ratings.game AND meetings.user_id = ratings.user_id AND has_result = 1)"
    " AS opponents FROM ratings) AS rated"
)
_IS_RANKED = f"(games >= {SETTLED_AFTER} AND opponents >= {OPPONENTS_FOR_A_PLACE})"
_SUREST_FIRST = f"ORDER BY mu - {DOUBTS} * sigma DESC, user_id"
_OF_THE_PAIR = "guild_id = ? AND game = ? AND user_id = ? AND opponent_id = ?"


class RatingRepository(Repository):
    async def get(self, guild_id: int, game: str, user_id: int) -> Rating:
        sql = f"SELECT * FROM {_RATINGS} WHERE guild_id = ? AND game = ? AND user_id = ?"
        rows = await self._tx.fetch(sql, guild_id, game, user_id)
        return Rating(**rows[0]) if rows else Rating(guild_id, game, user_id)

    async def save(self, rating: Rating) -> None:
        await self._tx.execute(
            "INSERT INTO ratings (guild_id, game, user_id, mu, sigma, games)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, game, user_id)"
            " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = excluded.games",
            *(rating.guild_id, rating.game, rating.user_id, rating.mu, rating.sigma, rating.games),
        )

    async def drop(self, rating: Rating) -> None:
        sql = "DELETE FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
        await self._tx.execute(sql, rating.guild_id, rating.game, rating.user_id)

    async def best(self, guild_id: int, game: str, most: int, ranked: bool) -> list[Rating]:
        rows = await self._tx.fetch(
            f"SELECT * FROM {_RATINGS} WHERE guild_id = ? AND game = ?"
            f" AND {'' if ranked else 'NOT'} {_IS_RANKED} {_SUREST_FIRST} LIMIT ?",
            *(guild_id, game, most),
        )
        return [Rating(**row) for row in rows]

    async def count(self, guild_id: int, game: str) -> int:
        sql = "SELECT COUNT(*) AS count FROM ratings WHERE guild_id = ? AND game = ?"
        [row] = await self._tx.fetch(sql, guild_id, game)
        return int(row["count"])

    async def rank_of(self, rating: Rating) -> Rank | None:
        rows = await self._tx.fetch(
            "SELECT place, among FROM (SELECT user_id, COUNT(*) OVER () AS among,"
            f" ROW_NUMBER() OVER ({_SUREST_FIRST}) AS place FROM {_RATINGS}"
            f" WHERE guild_id = ? AND game = ? AND {_IS_RANKED}) AS ranked WHERE user_id = ?",
            *(rating.guild_id, rating.game, rating.user_id),
        )
        return Rank(**rows[0]) if rows else None

    async def of(self, guild_id: int, user_id: int) -> list[Rating]:
        sql = f"SELECT * FROM {_RATINGS} WHERE guild_id = ? AND user_id = ?"
        rows = await self._tx.fetch(f"{sql} ORDER BY games DESC, game", guild_id, user_id)
        return [Rating(**row) for row in rows]

    async def results(self, guild_id: int, user_id: int) -> list[Finished]:
        """A person's games in a server, rated or not, the latest first."""
        rows = await self._tx.fetch(
            "SELECT id, channel_id, game, players, places, points, gain FROM match_people AS own"
            " JOIN matches ON id = own.match_id LEFT JOIN rating_changes AS changes"
            " ON changes.match_id = id AND changes.user_id = own.user_id"
            " WHERE own.user_id = ? AND own.guild_id = ? AND places IS NOT NULL"
            " ORDER BY done_at DESC, id DESC",
            *(user_id, guild_id),
        )
        return [_finished(row, user_id) for row in rows]

    async def add_change(self, match_id: int, change: Change) -> None:
        await self._tx.execute(
            "INSERT INTO rating_changes (match_id, seat, user_id, points, gain)"
            " VALUES (?, ?, ?, ?, ?)",
            *(match_id, change.seat, change.user_id, change.points, change.gain),
        )

    async def changes_by(self, match_id: int) -> list[Change]:
        sql = "SELECT seat, user_id, points, gain FROM rating_changes WHERE match_id = ?"
        return [Change(**row) for row in await self._tx.fetch(f"{sql} ORDER BY seat", match_id)]

    async def drop_changes(self, match_id: int) -> None:
        await self._tx.execute("DELETE FROM rating_changes WHERE match_id = ?", match_id)

    async def erase_member(self, user_id: int) -> None:
        for table in ("ratings", "rating_changes", "meetings"):
            await self._tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)
        # Whoever has a place keeps it, so for them this member stays as a nameless opponent.
        await self._tx.execute(
            "UPDATE meetings SET opponent_id = ?, since = 0, begun = 0 WHERE opponent_id = ?"
            f" AND EXISTS (SELECT 1 FROM {_RATINGS} WHERE rated.guild_id = meetings.guild_id"
            f" AND rated.game = meetings.game AND rated.user_id = meetings.user_id"
            f" AND {_IS_RANKED})",
            *(-1 - randbits(62), user_id),
        )
        await self._tx.execute("DELETE FROM meetings WHERE opponent_id = ?", user_id)

    async def erase_server(self, guild_id: int) -> None:
        for table in ("ratings", "meetings"):
            await self._tx.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)


class MeetingRepository(Repository):
    """The games between two of a match's people."""

    async def get(self, match: MatchView, pair: Pair) -> Meetings:
        sql = f"SELECT since, begun FROM meetings WHERE {_OF_THE_PAIR}"
        rows = await self._tx.fetch(sql, *_both_ways(match, pair)[0])
        return Meetings(**rows[0]) if rows else Meetings()

    async def save(self, match: MatchView, pair: Pair, meetings: Meetings) -> None:
        await self._set(match, pair, since=meetings.since, begun=meetings.begun)

    async def note_result(self, match: MatchView, pair: Pair) -> None:
        await self._set(match, pair, has_result=1)

    async def take_back_result(self, match: MatchView, pair: Pair) -> None:
        """The two stay each other's opponents only if another rated game has made them so."""
        rows = await self._tx.fetch(
            "SELECT players FROM match_people AS one JOIN matches ON id = one.match_id"
            " JOIN match_people AS other ON other.match_id = id AND other.user_id = ?"
            " WHERE one.user_id = ? AND one.guild_id = ? AND game = ?"
            " AND EXISTS (SELECT 1 FROM rating_changes WHERE rating_changes.match_id = id)",
            *(match.seats.people[seat] for seat in pair),
            *(match.place.guild_id, match.game),
        )
        if all((len(players_in(row["players"])) > DUEL) != match.seats.is_table for row in rows):
            sql = f"UPDATE meetings SET has_result = 0 WHERE {_OF_THE_PAIR}"
            await self._tx.execute_many(sql, _both_ways(match, pair))

    async def _set(self, match: MatchView, pair: Pair, **columns: float) -> None:
        sql = (
            f"INSERT INTO meetings (guild_id, game, user_id, opponent_id, {', '.join(columns)})"
            f" VALUES (?, ?, ?, ?{', ?' * len(columns)})"
            " ON CONFLICT (guild_id, game, user_id, opponent_id)"
            f" DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in columns)}"
        )
        for key in _both_ways(match, pair):
            await self._tx.execute(sql, *key, *columns.values())

    async def give_back(self, match: MatchView, pair: Pair) -> None:
        """This match was counted when it began, but has ended unrated."""
        sql = f"UPDATE meetings SET begun = begun - 1 WHERE {_OF_THE_PAIR}"
        for key in _both_ways(match, pair):
            await self._tx.execute(f"{sql} AND since <= ? AND begun > 0", *key, match.created_at)


class StakesRepository(Repository):
    async def add(self, match_id: int, pair: Pair, stakes: Stakes) -> None:
        await self._tx.execute(
            "INSERT INTO pair_stakes (match_id, seat, other_seat, weight, spared)"
            " VALUES (?, ?, ?, ?, ?)",
            *(match_id, *pair, stakes.weight, stakes.spared),
        )

    async def of(self, match_id: int) -> dict[Pair, Stakes]:
        rows = await self._tx.fetch("SELECT * FROM pair_stakes WHERE match_id = ?", match_id)
        return {(r["seat"], r["other_seat"]): Stakes(r["weight"], r["spared"]) for r in rows}


def _both_ways(match: MatchView, pair: Pair) -> list[tuple[int | str, ...]]:
    users = [match.seats.people[seat] for seat in pair]
    return [(match.place.guild_id, pool_of(match), *way) for way in (users, users[::-1])]


def _finished(row: Row, user_id: int) -> Finished:
    players = players_in(row["players"])
    seat = players.index(Player(user_id))
    change = None if row["points"] is None else Change(seat, user_id, row["points"], row["gain"])
    places = tuple(json.loads(row["places"]))
    return Finished(row["id"], row["channel_id"], row["game"], seat, players, places, change)
