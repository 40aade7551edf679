"""The SQL of the lists of finished games, and of their counts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from operator import itemgetter
from typing import Any, NamedTuple

from bot.db.database import Row
from bot.db.repository import Repository
from bot.features.history.model import (
    Audience,
    Listing,
    Outcome,
    Tally,
    Way,
    outcome_for,
    was_played,
)
from bot.match.model import Match, MatchFacts
from bot.match.storage.rows import from_row

_KEY_COLUMNS = "people", "guild_id", "audience", "game", "outcome"
_KEY, _key_of = ", ".join(_KEY_COLUMNS), itemgetter(*_KEY_COLUMNS)
_OF_LISTING = "people = ? AND guild_id = ? AND audience = ?"
_MOST_PEOPLE = 3
"""A member may ask for the games of two people, and sees the private ones that they were in too."""
_IDS_AT_ONCE = 500
_BEYOND = {Way.NEWER: ">", Way.FROM: "<=", Way.OLDER: "<"}
Changes = Counter[tuple[Any, ...]]


class Entry(NamedTuple):
    """They sort by age."""

    ended_at: float
    match_id: int
    channel_id: int


class Done(NamedTuple):
    """A match that a member is done with."""

    guild_id: int
    done_at: float
    match_id: int


_DONE = ", ".join(Done._fields)


def _written(people: Iterable[int]) -> str:
    ids = " ".join(map(str, sorted(people)))
    return ids and f" {ids} "


def _values(listing: Listing) -> tuple[str, int, str]:
    return _written(listing.people), listing.guild_id, str(listing.audience)


def _marks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))


def _taken_away(rows: Iterable[Row]) -> Changes:
    changes = Changes()
    changes.subtract(map(_key_of, rows))
    return changes


class HistoryRepository(Repository):
    async def file(self, match: MatchFacts) -> None:
        """List a match that has finished, or list it anew with its corrected result."""
        sql = f"DELETE FROM history WHERE match_id = ? RETURNING {_KEY}"
        former, place = await self._tx.fetch(sql, match.id), match.place
        audience = str(Audience.UNASKED if place.in_server else Audience.PRIVATE)
        if former:
            audience = former[0]["audience"]
        keys = [
            (_written(some), place.guild_id, audience, match.game, str(outcome_for(match, some)))
            for size in range(_MOST_PEOPLE + 1)
            for some in combinations(match.seats.people.values(), size)
            if was_played(match)
        ]
        await self._tx.execute_many(
            f"INSERT INTO history ({_KEY}, match_id, channel_id, ended_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [(*key, match.id, place.channel_id, match.ended_at) for key in keys],
        )
        changes = _taken_away(former)
        changes.update(keys)
        await self._count(changes)

    async def move(self, match_ids: Sequence[int], old: Audience, new: Audience) -> None:
        marks = _marks(match_ids)
        if self._tx.for_update:  # As a correction or an erasure does, which then comes after.
            sql = f"SELECT id FROM matches WHERE id IN ({marks}) ORDER BY id FOR UPDATE"
            await self._tx.fetch(sql, *match_ids)
        moved = await self._tx.fetch(
            f"UPDATE history SET audience = ? WHERE match_id IN ({marks}) AND audience = ?"
            f" RETURNING {_KEY}",
            *(str(new), *match_ids, str(old)),
        )
        changes = _taken_away(row | {"audience": str(old)} for row in moved)
        changes.update(map(_key_of, moved))
        await self._count(changes)

    async def erase_matches(self, match_ids: Sequence[int]) -> None:
        erased = []
        for start in range(0, len(match_ids), _IDS_AT_ONCE):
            some = match_ids[start : start + _IDS_AT_ONCE]
            sql = f"DELETE FROM history WHERE match_id IN ({_marks(some)}) RETURNING {_KEY}"
            erased += await self._tx.fetch(sql, *some)
        await self._count(_taken_away(erased))

    async def erase_member(self, user_id: int) -> None:
        """Their games stay in the lists that do not name them."""
        own = _written([user_id])
        erased = await self._tx.fetch(
            "DELETE FROM history WHERE match_id IN (SELECT match_id FROM history WHERE people = ?)"
            f" AND people LIKE ? RETURNING {_KEY}",
            *(own, f"%{own}%"),
        )
        await self._count(_taken_away(erased))

    async def _count(self, changes: Changes) -> None:
        """In one order, so that two transactions never wait for each other."""
        await self._tx.execute_many(
            f"INSERT INTO history_counts ({_KEY}, games) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT"
            f" ({_KEY}) DO UPDATE SET games = history_counts.games + excluded.games",
            [(*key, change) for key, change in sorted(changes.items()) if change],
        )
        if lessened := [key for key, change in changes.items() if change < 0]:
            which = f"{_OF_LISTING} AND game = ? AND outcome = ? AND games = 0"
            await self._tx.execute_many(f"DELETE FROM history_counts WHERE {which}", lessened)

    async def tally(self, listings: Iterable[Listing], game: str = "") -> Tally:
        """Every game is counted, and the outcomes of this one or of all."""
        tally = Tally(Counter(), Counter())
        for listing in listings:
            sql = f"SELECT game, outcome, games FROM history_counts WHERE {_OF_LISTING}"
            for row in await self._tx.fetch(sql, *_values(listing)):
                tally.by_game[row["game"]] += row["games"]
                if game in ("", row["game"]):
                    tally.by_outcome[Outcome(row["outcome"])] += row["games"]
        return tally

    async def entries(
        self,
        listings: Iterable[Listing],
        most: int,
        game: str = "",
        way: Way = Way.NEWEST,
        beside: Entry | None = None,
    ) -> list[Entry]:
        """Those that come next that way, the nearest first."""
        sql = f"SELECT ended_at, match_id, channel_id FROM history WHERE {_OF_LISTING}"
        values: list[object] = []
        if game:
            sql, values = f"{sql} AND game = ?", [game]
        if beside:
            sql += f" AND (ended_at, match_id) {_BEYOND[way]} (?, ?)"
            values += beside.ended_at, beside.match_id
        goes_back = way not in (Way.NEWER, Way.OLDEST)
        order = "ended_at DESC, match_id DESC" if goes_back else "ended_at, match_id"
        sql += f" ORDER BY {order} LIMIT {most:d}"
        found = [await self._tx.fetch(sql, *_values(listing), *values) for listing in listings]
        return sorted((Entry(**row) for rows in found for row in rows), reverse=goes_back)[:most]

    async def entry(self, match_id: int, listings: Iterable[Listing]) -> Entry | None:
        """None unless it is in one of these."""
        rows = await self._tx.fetch("SELECT * FROM history WHERE match_id = ?", match_id)
        wanted = {*map(_values, listings)}
        for row in rows:
            if (row["people"], row["guild_id"], row["audience"]) in wanted:
                return Entry(row["ended_at"], match_id, row["channel_id"])
        return None

    async def latest_in(self, channel_id: int, audience: Audience, most: int) -> list[int]:
        rows = await self._tx.fetch(
            "SELECT match_id FROM history WHERE people = '' AND channel_id = ? AND audience = ?"
            f" ORDER BY match_id DESC LIMIT {most:d}",
            *(channel_id, str(audience)),
        )
        return [row["match_id"] for row in rows]


class PastMatchRepository(Repository):
    """Several matches at a time."""

    async def get(self, match_ids: Sequence[int]) -> list[Match]:
        """In the order asked for, less any that has been erased."""
        if not match_ids:
            return []
        sql = f"SELECT * FROM matches WHERE id IN ({_marks(match_ids)})"
        rows = {row["id"]: row for row in await self._tx.fetch(sql, *match_ids)}
        return [from_row(rows[match_id]) for match_id in match_ids if match_id in rows]

    async def moves(self, match_ids: Sequence[int]) -> dict[int, list[str]]:
        sql = f"SELECT match_id, move FROM moves WHERE match_id IN ({_marks(match_ids)})"
        moves = defaultdict[int, list[str]](list)
        for row in await self._tx.fetch(f"{sql} ORDER BY match_id, ply", *match_ids):
            moves[row["match_id"]].append(row["move"])
        return moves

    async def done_by(self, user_id: int, after: Done | None, most: int) -> list[Done]:
        """Server by server. A table that they have left is among them, although it may play on."""
        sql = f"SELECT {_DONE} FROM match_people WHERE user_id = ? AND done_at IS NOT NULL"
        sql += f" AND ({_DONE}) > (?, ?, ?)" if after else ""
        sql += f" ORDER BY {_DONE} LIMIT {most:d}"
        return [Done(**row) for row in await self._tx.fetch(sql, user_id, *after or ())]

    async def done_with(self, user_id: int, match_id: int) -> Done | None:
        sql = f"SELECT {_DONE} FROM match_people WHERE match_id = ? AND user_id = ?"
        rows = await self._tx.fetch(sql, match_id, user_id)
        return Done(**rows[0]) if rows else None
