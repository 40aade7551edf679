"""Queries on tournaments and their entrants."""

from bot.db.database import Row
from bot.db.due import DueColumn
from bot.db.repository import RowRepository
from bot.db.shards import Shards
from bot.match.parts import Ending
from bot.match.rows import player_from
from bot.tournaments.model import Entrant, Game, Stage, Tournament
from rules.tournament import Result

DUE = DueColumn("tournaments", "due_at")
OPEN_STAGES = ", ".join(f"'{stage}'" for stage in Stage if stage.is_open)
_BOTH_SEATS = 3


def _game(row: Row) -> Game:
    result = None
    if row["ending"]:
        result = Result.won_by(row["winner"]) if Ending(row["ending"]).has_result else Result.VOID
    pairing = row["entrant0"], row["entrant1"]
    return Game(row["id"], pairing, row["channel_id"], row["moved"] == _BOTH_SEATS, result)


def _to_row(tournament: Tournament) -> Row:
    row = {k: v for k, v in vars(tournament).items() if k not in ("entrants", "games")}
    flags = {name: int(row[name]) for name in ("threads", "announced")}
    return row | flags | {"stage": str(tournament.stage)}


class TournamentRepository(RowRepository):
    table = "tournaments"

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
            for entrant in await self._tx.fetch(sql, tournament_id)
        ]
        games = await self._tx.fetch(
            "SELECT id, entrant0, entrant1, channel_id, moved, ending, winner FROM tournament_games"
            " JOIN matches ON id = match_id WHERE tournament_id = ? ORDER BY id",
            tournament_id,
        )
        tournament.games = [_game(game) for game in games]
        return tournament

    async def add_game(self, tournament: Tournament, game: Game) -> None:
        await self._tx.execute(
            "INSERT INTO tournament_games (match_id, tournament_id, entrant0, entrant1)"
            " VALUES (?, ?, ?, ?)",
            *(game.match_id, tournament.id, *game.pairing),
        )
        tournament.games.append(game)

    async def holding(self, match_id: int) -> int | None:
        sql = "SELECT tournament_id FROM tournament_games WHERE match_id = ?"
        rows = await self._tx.by_key(sql, match_id)
        return int(rows[0]["tournament_id"]) if rows else None

    async def save(self, tournament: Tournament) -> None:
        await self._update(_to_row(tournament))

    async def save_entrants(self, tournament: Tournament) -> None:
        await self._tx.execute("DELETE FROM entrants WHERE tournament_id = ?", tournament.id)
        await self._tx.execute_many(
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
        await self._tx.execute(sql, now, tournament_id)

    async def wake_the_idle(self, now: float, shards: Shards) -> None:
        """Those that are running, although none of their games is."""
        await self._tx.execute(
            f"UPDATE tournaments SET due_at = ? WHERE stage = 'running' AND {shards.condition}"
            " AND NOT EXISTS (SELECT 1 FROM tournament_games JOIN matches ON matches.id = match_id"
            " WHERE tournament_id = tournaments.id AND ended_at IS NULL)",
            now,
        )

    async def latest_in(self, channel_id: int) -> Tournament | None:
        sql = "SELECT id FROM tournaments WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        rows = await self._tx.fetch(sql, channel_id)
        return await self.get(rows[0]["id"]) if rows else None

    async def entered_by(self, user_id: int) -> dict[int, int]:
        """The server of each open tournament that a person is still in."""
        rows = await self._tx.fetch(
            "SELECT id, guild_id FROM tournaments JOIN entrants ON tournament_id = id"
            f" WHERE user_id = ? AND gone = 0 AND stage IN ({OPEN_STAGES})",
            user_id,
        )
        return {row["id"]: row["guild_id"] for row in rows}

    async def hosted_by(self, user_id: int) -> int:
        sql = f"SELECT id FROM tournaments WHERE host_id = ? AND stage IN ({OPEN_STAGES})"
        return len(await self._tx.fetch(sql, user_id))

    async def erase_member(self, user_id: int, now: float) -> None:
        # This redraws the live tables, and its lock keeps others from writing the entrant back.
        await self._tx.execute(
            f"UPDATE tournaments SET due_at = ? WHERE stage IN ({OPEN_STAGES}) AND"
            " (host_id = ? OR id IN (SELECT tournament_id FROM entrants WHERE user_id = ?))",
            *(now, user_id, user_id),
        )
        await self._tx.execute("UPDATE tournaments SET host_id = NULL WHERE host_id = ?", user_id)
        await self._tx.execute("UPDATE entrants SET user_id = NULL WHERE user_id = ?", user_id)

    async def erase_server(self, guild_id: int) -> None:
        await self._tx.execute("DELETE FROM tournaments WHERE guild_id = ?", guild_id)
