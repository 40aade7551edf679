"""Attempts, fleets, solvers, the weeks' points and the daily posts."""

import json
from dataclasses import asdict
from hashlib import sha256

from bot.db.database import Row
from bot.db.due import DueColumn
from bot.db.repository import Repository, RowRepository
from bot.db.shards import Shards
from bot.features.puzzles.days import WEEK
from bot.features.puzzles.model import (
    Attempt,
    Mistake,
    Offer,
    Post,
    Ranking,
    Skill,
    Solver,
    Standing,
    Streak,
    Trouble,
)

POSTS_DUE = DueColumn("puzzle_posts", "due_at")


def _attempt(row: Row) -> Attempt:
    games, is_pictured = json.loads(row["offer"])
    read: Row = {
        "offer": Offer(tuple(games), is_pictured),
        "moves": row["moves"].split(),
        "mistakes": [Mistake(*mistake) for mistake in json.loads(row["mistakes"])],
    }
    return Attempt(**row | read)


def _attempt_row(attempt: Attempt) -> Row:
    return vars(attempt) | {
        "offer": json.dumps(attempt.offer),
        "moves": " ".join(attempt.moves),
        "mistakes": json.dumps(attempt.mistakes),
    }


class AttemptRepository(RowRepository):
    table = "puzzle_attempts"

    async def get(self, attempt_id: int, lock: bool = False) -> Attempt | None:
        row = await self._row(attempt_id, lock)
        return _attempt(row) if row else None

    async def of_day(self, user_id: int, day: int) -> list[Attempt]:
        sql = "SELECT * FROM puzzle_attempts WHERE user_id = ? AND day = ?"
        return [*map(_attempt, await self._tx.fetch(sql, user_id, day))]

    async def since(self, user_id: int, day: int) -> list[Attempt]:
        sql = "SELECT * FROM puzzle_attempts WHERE user_id = ? AND day >= ?"
        return [*map(_attempt, await self._tx.fetch(sql, user_id, day))]

    async def add(self, attempt: Attempt) -> None:
        attempt.id = await self._insert(_attempt_row(attempt))

    async def save(self, attempt: Attempt) -> None:
        await self._update(_attempt_row(attempt))

    async def remove(self, attempt: Attempt) -> None:
        await self._tx.fetch("DELETE FROM puzzle_attempts WHERE id = ?", attempt.id)


class ShareRepository(Repository):
    async def add(self, attempt_id: int, channel_id: int) -> bool:
        """False if it has been shared there already."""
        added = await self._tx.fetch(
            "INSERT INTO puzzle_shares (attempt_id, channel_id) VALUES (?, ?)"
            " ON CONFLICT (attempt_id, channel_id) DO NOTHING RETURNING channel_id",
            *(attempt_id, channel_id),
        )
        return bool(added)

    async def remove(self, attempt_id: int, channel_id: int) -> None:
        sql = "DELETE FROM puzzle_shares WHERE attempt_id = ? AND channel_id = ?"
        await self._tx.execute(sql, attempt_id, channel_id)


def _mark(attempt: Attempt) -> str:
    """It can be checked against an id, but names none."""
    whose = f"{attempt.user_id} {attempt.game} {attempt.day} {attempt.guild_id}"
    return sha256(whose.encode()).hexdigest()


class SpentRepository(Repository):
    """The attempts of members who have been forgotten."""

    async def add(self, attempt: Attempt) -> None:
        sql = "INSERT INTO puzzle_spent (mark, day) VALUES (?, ?) ON CONFLICT (mark) DO NOTHING"
        await self._tx.execute(sql, _mark(attempt), attempt.day)

    async def has(self, attempt: Attempt) -> bool:
        sql = "SELECT day FROM puzzle_spent WHERE mark = ?"
        return bool(await self._tx.fetch(sql, _mark(attempt)))

    async def erase_before(self, day: int) -> int:
        sql = "DELETE FROM puzzle_spent WHERE day < ? RETURNING day"
        return len(await self._tx.fetch(sql, day))


class FleetRepository(Repository):
    async def get(self, guild_id: int, day: int) -> str | None:
        sql = "SELECT ships FROM puzzle_fleets WHERE guild_id = ? AND day = ?"
        rows = await self._tx.fetch(sql, guild_id, day)
        return rows[0]["ships"] if rows else None

    async def add_unless_hidden(self, guild_id: int, day: int, ships: str) -> None:
        await self._tx.fetch(
            "INSERT INTO puzzle_fleets (guild_id, day, ships) VALUES (?, ?, ?)"
            " ON CONFLICT (guild_id, day) DO NOTHING",
            *(guild_id, day, ships),
        )


def _runs(row: Row) -> list[tuple[int, int]]:
    return [(first, last) for first, last in json.loads(row["runs"])]


class ServerStreakRepository(Repository):
    """The days on which anyone in a server solved a daily puzzle."""

    async def get(self, guild_id: int) -> Streak:
        sql = "SELECT runs FROM puzzle_server_streaks WHERE guild_id = ?"
        rows = await self._tx.fetch(sql, guild_id)
        return Streak(_runs(rows[0])) if rows else Streak()

    async def add(self, guild_id: int, day: int) -> None:
        [locked] = await self._tx.fetch(
            "INSERT INTO puzzle_server_streaks (guild_id, runs) VALUES (?, '[]')"
            " ON CONFLICT (guild_id) DO UPDATE SET guild_id = excluded.guild_id RETURNING runs",
            guild_id,
        )
        streak = Streak(_runs(locked))
        streak.add(day)
        sql = "UPDATE puzzle_server_streaks SET runs = ? WHERE guild_id = ?"
        await self._tx.execute(sql, json.dumps(streak.runs), guild_id)


class SolverRepository(Repository):
    async def get(self, user_id: int) -> Solver:
        rows = await self._tx.fetch("SELECT * FROM puzzle_solvers WHERE user_id = ?", user_id)
        if not rows:
            return Solver(user_id)
        [row] = rows
        streak = Streak(_runs(row), row["best"])
        skills = {game: Skill(**skill) for game, skill in json.loads(row["skills"]).items()}
        return Solver(user_id, row["zone"], streak, skills, row["seen_on"])

    async def save(self, solver: Solver) -> None:
        skills = json.dumps({game: asdict(skill) for game, skill in solver.skills.items()})
        await self._tx.fetch(
            "INSERT INTO puzzle_solvers (user_id, zone, runs, best, skills, seen_on)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (user_id) DO UPDATE SET zone = excluded.zone,"
            " runs = excluded.runs, best = excluded.best, skills = excluded.skills,"
            " seen_on = excluded.seen_on",
            *(solver.user_id, solver.zone, json.dumps(solver.streak.runs), solver.streak.best),
            *(skills, solver.seen_on),
        )


class TableRepository(Repository):
    async def enter(self, guild_id: int, week: int, user_id: int) -> None:
        """They bring along what they have scored elsewhere that week. Only a hunt has number 0."""
        await self._tx.execute(
            "INSERT INTO puzzle_points (guild_id, week, user_id, points) VALUES (?, ?, ?,"
            " (SELECT COALESCE(SUM(score), 0) FROM puzzle_attempts"
            " WHERE user_id = ? AND day >= ? AND day < ? AND number > 0))"
            " ON CONFLICT (user_id, week, guild_id) DO NOTHING",
            *(guild_id, week, user_id, user_id, week, week + WEEK),
        )

    async def add_points(self, week: int, user_id: int, points: int) -> None:
        sql = "UPDATE puzzle_points SET points = points + ? WHERE user_id = ? AND week = ?"
        await self._tx.execute(sql, points, user_id, week)

    async def entered_by(self, user_id: int, week: int) -> list[int]:
        """The servers on whose table they are, in the order in which locks are taken."""
        sql = "SELECT guild_id FROM puzzle_points WHERE user_id = ? AND week = ? ORDER BY guild_id"
        return [row["guild_id"] for row in await self._tx.fetch(sql, user_id, week)]

    async def has_entered(self, guild_id: int, user_id: int) -> bool:
        sql = "SELECT guild_id FROM puzzle_points WHERE user_id = ?"
        return any(row["guild_id"] == guild_id for row in await self._tx.fetch(sql, user_id))

    async def of_week(self, guild_id: int, week: int, listed: int, user_id: int = 0) -> Ranking:
        rows = "puzzle_points WHERE guild_id = ? AND week = ? AND points > 0"
        return await self._ranking(rows, (guild_id, week), "points", -1, listed, user_id)

    async def of_hunt(self, guild_id: int, day: int, listed: int, user_id: int = 0) -> Ranking:
        rows = "puzzle_attempts WHERE guild_id = ? AND day = ? AND score > 0"
        return await self._ranking(rows, (guild_id, day), "score", 1, listed, user_id)

    async def _ranking(
        self, rows: str, key: tuple[int, int], column: str, sign: int, listed: int, user_id: int
    ) -> Ranking:
        """Equal scores share a place. `sign` is 1 if the lowest is best, and -1 if the highest."""
        fetch, select = self._tx.fetch, f"SELECT user_id, {column} AS score FROM {rows}"
        counts = await fetch(
            f"SELECT {column} AS score, COUNT(*) AS count FROM {rows} GROUP BY {column}", *key
        )

        def standing(row: Row) -> Standing:
            ahead = sum(c["count"] for c in counts if sign * c["score"] < sign * row["score"])
            return Standing(ahead + 1, row["user_id"], row["score"])

        order = f"{column} {'ASC' if sign > 0 else 'DESC'}, user_id"
        top = await fetch(f"{select} ORDER BY {order} LIMIT ?", *key, listed) if listed else []
        own = await fetch(f"{select} AND user_id = ?", *key, user_id) if user_id else []
        size = sum(each["count"] for each in counts)
        return Ranking([*map(standing, top)], standing(own[0]) if own else None, size)


def _post_row(post: Post) -> Row:
    return vars(post) | {"id": post.guild_id, "trouble": post.trouble and post.trouble.value}


class PostRepository(RowRepository):
    table = "puzzle_posts"

    async def get(self, guild_id: int, lock: bool = False) -> Post:
        if (row := await self._row(guild_id, lock)) is None:
            return Post(guild_id)
        post = Post(**{column: value for column, value in row.items() if column != "id"})
        post.trouble = Trouble(row["trouble"]) if row["trouble"] else None
        return post

    async def enrol(self, guild_id: int) -> None:
        row = _post_row(Post(guild_id))
        await self._tx.fetch(
            f"INSERT INTO puzzle_posts ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            " ON CONFLICT (id) DO NOTHING",
            *row.values(),
        )

    async def save(self, post: Post) -> None:
        """One that has been erased stays so."""
        if post.guild_id in self._locked:
            await self._update(_post_row(post))

    async def turn_back(self, latest_day: int, now: float, shards: Shards) -> None:
        """Forget the posts of days that, by the clock as it is now, are still to come."""
        await self._tx.execute(
            "UPDATE puzzle_posts SET posted_day = 0, unsure_since = NULL, due_at = ?"
            f" WHERE due_at > ? AND posted_day > ? AND {shards.condition}",
            *(now, now, latest_day),
        )


class ErasureRepository(Repository):
    async def erase_member(self, user_id: int) -> None:
        for table in ("puzzle_attempts", "puzzle_solvers", "puzzle_points"):
            await self._tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)

    async def erase_server(self, guild_id: int) -> None:
        for table in ("puzzle_attempts", "puzzle_fleets", "puzzle_points", "puzzle_server_streaks"):
            await self._tx.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
        await self._tx.execute("DELETE FROM puzzle_posts WHERE id = ?", guild_id)

    async def erase_some(self, closed_by: float, day: int, seen_on: int, most: int) -> int:
        """Of what is older than these, up to `most` rows of each table. Gives how many went."""
        count = 0
        for table, key, column, oldest in (
            ("puzzle_attempts", "id", "closes_at", closed_by),
            ("puzzle_fleets", "guild_id, day", "day", day),
            ("puzzle_points", "user_id, week, guild_id", "week", day - WEEK),
            ("puzzle_solvers", "user_id", "seen_on", seen_on),
        ):
            erased = await self._tx.fetch(
                f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table}"
                f" WHERE {column} < ? ORDER BY {column} LIMIT ? {self._tx.skip_locked})"
                f" RETURNING {column}",
                *(oldest, most),
            )
            count += len(erased)
        return count
