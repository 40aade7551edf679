"""The SQL of voters and their votes."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from hashlib import sha256

from bot.db.due import DueColumn
from bot.db.repository import Repository
from bot.match.questions import Moves, Vote
from rules.game import Seat

TO_JUDGE = DueColumn("vote_matches", "judge_at")


def _mark(user_id: int, within: int) -> str:
    """It can be checked against an id, but names none."""
    return sha256(f"vote {user_id} {within}".encode()).hexdigest()


def _moves(stored: str) -> Moves:
    return tuple(json.loads(stored))


def _among(user_ids: Collection[int]) -> str:
    """A condition with a `?` for each. The NULL keeps it valid when there are none."""
    return f"user_id IN ({'?, ' * len(user_ids)}NULL)"


class VoteMatchRepository(Repository):
    async def add(self, match_id: int, guild_id: int, host_id: int) -> None:
        sql = "INSERT INTO vote_matches (id, guild_id, host_mark) VALUES (?, ?, ?)"
        await self._tx.execute(sql, match_id, guild_id, _mark(host_id, guild_id))

    async def hosted_by(self, host_id: int, guild_id: int) -> set[int]:
        """The open ones, also from before their host was forgotten."""
        sql = "SELECT id FROM vote_matches WHERE host_mark = ?"
        return {row["id"] for row in await self._tx.fetch(sql, _mark(host_id, guild_id))}

    async def judge_at(self, match_id: int, moment: float | None) -> None:
        sql = "UPDATE vote_matches SET judge_at = ? WHERE id = ?"
        await self._tx.execute(sql, moment, match_id)

    async def close(self, match_id: int, plies: int) -> None:
        """Drop what only an open match needs."""
        run = self._tx.execute
        await run("UPDATE vote_matches SET host_mark = NULL WHERE id = ?", match_id)
        await run("DELETE FROM vote_marks WHERE match_id = ?", match_id)
        await run("DELETE FROM votes WHERE match_id = ? AND ply >= ?", match_id, plies)


class VoterRepository(Repository):
    async def seat_of(self, match_id: int, user_id: int) -> Seat | None:
        return (await self.seats_of(match_id, [user_id])).get(user_id)

    async def seats_of(self, match_id: int, user_ids: Collection[int]) -> dict[int, Seat]:
        sql = f"SELECT user_id, seat FROM voters WHERE match_id = ? AND {_among(user_ids)}"
        return {
            row["user_id"]: row["seat"] for row in await self._tx.fetch(sql, match_id, *user_ids)
        }

    async def former_seat_of(self, match_id: int, user_id: int) -> Seat | None:
        """The one that they had when they were forgotten or banned."""
        sql = "SELECT seat FROM vote_marks WHERE match_id = ? AND mark = ?"
        rows = await self._tx.fetch(sql, match_id, _mark(user_id, match_id))
        return rows[0]["seat"] if rows else None

    async def add(self, match_id: int, user_id: int, seat: Seat) -> None:
        sql = "INSERT INTO voters (match_id, user_id, seat) VALUES (?, ?, ?)"
        await self._tx.execute(sql, match_id, user_id, seat)

    async def sizes(self, match_id: int) -> Counter[Seat]:
        sql = "SELECT seat, COUNT(*) AS count FROM voters WHERE match_id = ? GROUP BY seat"
        return Counter({row["seat"]: row["count"] for row in await self._tx.fetch(sql, match_id)})

    async def open_seats_of(self, user_id: int, guild_id: int | None = None) -> dict[int, Seat]:
        """In one server, or else in all."""
        sql = (
            "SELECT match_id, seat, guild_id FROM voters JOIN matches ON id = match_id"
            " WHERE user_id = ? AND ended_at IS NULL"
        )
        rows = await self._tx.fetch(sql, user_id)
        return {row["match_id"]: row["seat"] for row in rows if guild_id in (None, row["guild_id"])}

    async def best(self, match_id: int) -> tuple[list[int], int]:
        """Those with the most votes for a best move, and how many that is."""
        rows = await self._tx.fetch(
            "SELECT user_id, best FROM voters WHERE match_id = ? AND best > 0"
            " AND best = (SELECT MAX(best) FROM voters WHERE match_id = ?) ORDER BY user_id",
            *(match_id, match_id),
        )
        return [row["user_id"] for row in rows], rows[0]["best"] if rows else 0

    async def strike(self, user_id: int, guild_id: int | None = None) -> None:
        """From the open matches. A mark keeps them to their side, should they come back."""
        run = self._tx.execute
        for match_id, seat in (await self.open_seats_of(user_id, guild_id)).items():
            await run(
                "INSERT INTO vote_marks (match_id, mark, seat) VALUES (?, ?, ?)"
                " ON CONFLICT (match_id, mark) DO NOTHING",
                *(match_id, _mark(user_id, match_id), seat),
            )
            for table in ("votes", "voters"):
                sql = f"DELETE FROM {table} WHERE match_id = ? AND user_id = ?"
                await run(sql, match_id, user_id)

    async def erase(self, user_id: int) -> None:
        await self.strike(user_id)
        for table in ("votes", "voters"):
            await self._tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)


class VoteRepository(Repository):
    """A turn goes by its `ply`: the number of moves before it."""

    async def cast(self, match_id: int, ply: int, user_id: int, vote: Vote) -> None:
        await self._tx.execute(
            "INSERT INTO votes (match_id, ply, user_id, moves, path) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (match_id, ply, user_id)"
            " DO UPDATE SET moves = excluded.moves, path = excluded.path",
            *(match_id, ply, user_id, json.dumps(vote.moves), vote.path),
        )

    async def of(self, match_id: int, ply: int, user_ids: Collection[int]) -> dict[int, Moves]:
        sql = "SELECT user_id, moves FROM votes WHERE match_id = ? AND ply = ?"
        rows = await self._tx.fetch(f"{sql} AND {_among(user_ids)}", match_id, ply, *user_ids)
        return {row["user_id"]: _moves(row["moves"]) for row in rows}

    async def tally(self, match_id: int, ply: int) -> Counter[Moves]:
        counts = await self.counts(match_id, ply)
        return Counter({vote.moves: count for vote, count in counts.items()})

    async def counts(self, match_id: int, ply: int) -> Counter[Vote]:
        """Votes for the same moves count as one `Vote`, whatever their paths."""
        rows = await self._tx.fetch(
            "SELECT moves, MAX(path) AS path, COUNT(*) AS count FROM votes"
            " WHERE match_id = ? AND ply = ? GROUP BY moves",
            *(match_id, ply),
        )
        return Counter({Vote(_moves(row["moves"]), row["path"]): row["count"] for row in rows})

    async def first_unjudged(self, match_id: int, plies: int) -> int | None:
        """The earliest turn that has been played, and still has its votes."""
        sql = "SELECT ply FROM votes WHERE match_id = ? AND ply < ? ORDER BY ply LIMIT 1"
        rows = await self._tx.fetch(sql, match_id, plies)
        return rows[0]["ply"] if rows else None

    async def settle(self, match_id: int, ply: int, best: Iterable[Moves]) -> None:
        """Credit whoever voted for one of the best, and drop the turn's votes."""
        await self._tx.execute_many(
            "UPDATE voters SET best = best + 1 WHERE match_id = ? AND user_id IN"
            " (SELECT user_id FROM votes WHERE match_id = ? AND ply = ? AND moves = ?)",
            [(match_id, match_id, ply, json.dumps(moves)) for moves in best],
        )
        await self._tx.execute("DELETE FROM votes WHERE match_id = ? AND ply = ?", match_id, ply)
