"""Queries on tournaments and their entrants."""

from bot.store.database import Row
from bot.store.match_rows import from_row, player_from
from bot.store.shards import Shards
from bot.store.table import Table
from bot.store.tournament import Entrant, Stage, Tournament

OPEN_STAGES = ", ".join(f"'{stage}'" for stage in Stage if stage.is_open)


def _to_row(tournament: Tournament) -> Row:
    row = {k: v for k, v in vars(tournament).items() if k not in ("entrants", "matches")}
    flags = {name: int(row[name]) for name in ("threads", "announced")}
    return row | flags | {"stage": str(tournament.stage)}


class Tournaments(Table):
    name = "tournaments"

    async def add(self, tournament: Tournament) -> None:
        tournament.id = await self._insert(_to_row(tournament))

    async def get(self, tournament_id: int, lock: bool = False) -> Tournament | None:
        row = await self._row(tournament_id, lock)
        if row is None:
            return None
        flags = {name: bool(row[name]) for name in ("threads", "announced")}
        values: Row = row | flags | {"stage": Stage(row["stage"])}
        tournament = Tournament(**values)
        sql = "SELECT * FROM entrants WHERE tournament_id = ? ORDER BY number"
        tournament.entrants = [
            Entrant(player_from(entrant["user_id"], entrant["level"]), bool(entrant["gone"]))
            for entrant in await self._session.fetch(sql, tournament_id)
        ]
        sql = "SELECT * FROM matches WHERE tournament_id = ? ORDER BY id"
        tournament.matches = [
            from_row(row) for row in await self._session.fetch(sql, tournament_id)
        ]
        return tournament

    async def save(self, tournament: Tournament) -> None:
        await self._update(_to_row(tournament))

    async def save_entrants(self, tournament: Tournament) -> None:
        await self._session.execute("DELETE FROM entrants WHERE tournament_id = ?", tournament.id)
        await self._session.execute_many(
            "INSERT INTO entrants (tournament_id, number, user_id, level, gone)"
            " VALUES (?, ?, ?, ?, ?)",
            [
                (
                    tournament.id,
                    number,
                    e.player.user_id,
                    e.player.level and str(e.player.level),
                    int(e.gone),
                )
                for number, e in enumerate(tournament.entrants)
            ],
        )

    async def wake(self, tournament_id: int, now: float) -> None:
        sql = "UPDATE tournaments SET due_at = ?, tries = 0 WHERE id = ?"
        await self._session.execute(sql, now, tournament_id)

    async def latest_in(self, channel_id: int) -> Tournament | None:
        sql = "SELECT id FROM tournaments WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        rows = await self._session.fetch(sql, channel_id)
        return await self.get(rows[0]["id"]) if rows else None

    async def entered_by(self, user_id: int) -> dict[int, int]:
        """The server of each open tournament that a person is still in."""
        rows = await self._session.fetch(
            "SELECT id, guild_id FROM tournaments JOIN entrants ON tournament_id = id"
            f" WHERE user_id = ? AND gone = 0 AND stage IN ({OPEN_STAGES})",
            user_id,
        )
        return {row["id"]: row["guild_id"] for row in rows}

    async def hosted_by(self, user_id: int) -> int:
        sql = f"SELECT id FROM tournaments WHERE host_id = ? AND stage IN ({OPEN_STAGES})"
        return len(await self._session.fetch(sql, user_id))

    async def claim_due(self, now: float, until: float, limit: int, shards: Shards) -> list[int]:
        return await self._claim("due_at", now, until, limit, shards)

    async def release_claims(self, now: float, horizon: float, shards: Shards) -> None:
        await self._release("due_at", now, horizon, shards)
