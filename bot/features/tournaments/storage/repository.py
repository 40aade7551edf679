"""The SQL of tournaments, their entrants and their games."""

from collections.abc import Iterable, Sequence
from json import loads
from operator import attrgetter

from bot.db.database import Session
from bot.db.due import DueColumn
from bot.db.repository import RowRepository
from bot.db.shards import Shards
from bot.features.tournaments.games import Game, Holding
from bot.features.tournaments.model import Entrant, Stage, Tournament
from bot.features.tournaments.storage import rows as stored
from bot.features.tournaments.storage.tally import tally
from rules.tournament.totals import Shares

DUE, BEHIND = DueColumn("tournaments", "due_at"), DueColumn("tournaments", "show_at")
_IS_OPEN = "stage IN ({})".format(", ".join(f"'{stage}'" for stage in Stage if stage.is_open))


_ENTRANT_COLUMNS = "user_id level gone away place season_points"
_GAME_COLUMNS = (
    "round entrant0 entrant1 match_id verdict grounds rulings"
    " tallied was_played is_forfeit is_shelved"
)
_GAMES = (
    "SELECT tournament_games.*, channel_id, message_id, created_at, moved, ended_at, ending,"
    " winner, back_by FROM tournament_games LEFT JOIN matches ON id = match_id"
    " WHERE tournament_id = ?"
)
"""All that a tournament reads of its matches."""


class TournamentRepository(RowRepository):
    table = "tournaments"

    def __init__(self, tx: Session) -> None:
        super().__init__(tx)
        self._stored: dict[int, tuple[list[Entrant], dict[int, Game]]] = {}

    async def add(self, tournament: Tournament) -> None:
        tournament.id = await self._insert(stored.to_row(tournament))
        self._stored[tournament.id] = [], {}
        await self.save(tournament)

    async def get_bare(self, tournament_id: int, lock: bool = False) -> Tournament | None:
        """Without its entrants and games."""
        row = await self._row(tournament_id, lock)
        self._stored[tournament_id] = [], {}
        return stored.from_row(row) if row else None

    async def get(self, tournament_id: int, lock: bool = False) -> Tournament | None:
        if (tournament := await self.get_bare(tournament_id, lock)) is None:
            return None
        # Games first: without the lock, someone may join and be paired between the two reads.
        games = await self._tx.fetch(f"{_GAMES} AND is_shelved = 0 ORDER BY number", tournament_id)
        sql = "SELECT * FROM entrants WHERE tournament_id = ? ORDER BY number"
        entrants = await self._tx.fetch(sql, tournament_id)
        tournament.entrants = list(map(stored.entrant_from, entrants))
        tournament.games = list(map(stored.game_from, games))
        self._remember(tournament)
        return tournament

    def _remember(self, tournament: Tournament) -> None:
        games = {game.number: game for game in tournament.games}
        self._stored[tournament.id] = list(tournament.entrants), games

    async def unshelve(self, tournament: Tournament, numbers: Iterable[int]) -> None:
        """Add these to its `games`."""
        if wanted := sorted({*numbers} - {game.number for game in tournament.games}):
            sql = f"{_GAMES} AND number IN ({', '.join('?' * len(wanted))})"
            tournament.games += map(
                stored.game_from, await self._tx.fetch(sql, tournament.id, *wanted)
            )
            tournament.games.sort(key=attrgetter("number"))

    async def tally(self, tournament: Tournament) -> None:
        """Bring a locked arena's totals up to date. It must then be saved."""
        if not (tournament.kind.keeps_totals and tournament.games):
            return
        key = tournament.id
        players = {number for game, _counted in tournament.uncounted() for number in game.players}
        shares: dict[int, Shares] = {number: {} for number in players}
        for number in players:
            sql = "SELECT shares FROM tournament_shares WHERE tournament_id = ? AND number = ?"
            for row in await self._tx.fetch(sql, key, number):
                shares[number] = dict(loads(row["shares"]))
        tally(tournament, shares)
        rows = [(key, number, stored.as_json([*own.items()])) for number, own in shares.items()]
        await self._put("tournament_shares", "shares", rows)

    async def _unshelve_forfeits(self, tournament: Tournament, leaver: int) -> None:
        """Those with another leaver no longer count."""
        rows = await self._tx.fetch(
            "SELECT number FROM tournament_games WHERE tournament_id = ? AND is_forfeit = 1"
            " AND ? IN (entrant0, entrant1) AND entrant0 + entrant1 - ? IN"
            " (SELECT number FROM entrants WHERE tournament_id = ? AND gone = 1)",
            *(tournament.id, leaver, leaver, tournament.id),
        )
        await self.unshelve(tournament, (row["number"] for row in rows))

    async def save(self, tournament: Tournament) -> None:
        """Write what has changed in one that this transaction added or locked."""
        key, (entrants, games) = tournament.id, self._stored[tournament.id]
        if len(tournament.entrants) < len(entrants):
            sql = "DELETE FROM entrants WHERE tournament_id = ? AND number >= ?"
            await self._tx.execute(sql, key, len(tournament.entrants))
        changed = [(n, e) for n, e in enumerate(tournament.entrants) if [e] != entrants[n : n + 1]]
        rows = [(key, number, *stored.entrant_values(entrant)) for number, entrant in changed]
        await self._put("entrants", _ENTRANT_COLUMNS, rows)
        for number, entrant in changed if tournament.totals else ():
            if entrant.gone and not any(before.gone for before in entrants[number : number + 1]):
                await self._unshelve_forfeits(tournament, number)
        await self.tally(tournament)
        await self._update(stored.to_row(tournament))
        played = (game for game in tournament.games if game is not games.get(game.number))
        rows = [(key, game.number, *stored.game_values(game)) for game in played]
        await self._put("tournament_games", _GAME_COLUMNS, rows)
        self._remember(tournament)

    async def _put(self, table: str, columns: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            await self._tx.execute_many(
                f"INSERT INTO {table} (tournament_id, number, {', '.join(columns.split())})"
                f" VALUES ({', '.join('?' * len(rows[0]))}) ON CONFLICT (tournament_id, number)"
                f" DO UPDATE SET {', '.join(f'{c} = excluded.{c}' for c in columns.split())}",
                rows,
            )

    async def holding(self, match_id: int) -> Holding | None:
        rows = await self._tx.fetch(
            "SELECT tournament_id, number, format, verdict, grounds FROM tournament_games"
            " JOIN tournaments ON id = tournament_id WHERE match_id = ?",
            match_id,
        )
        found = (
            Holding(r["tournament_id"], r["number"], r["format"], stored.verdict_from(r))
            for r in rows
        )
        return next(found, None)

    async def wake(self, tournament_id: int, now: float) -> None:
        sql = "UPDATE tournaments SET due_at = ? WHERE id = ?"
        await self._tx.execute(sql, now, tournament_id)

    async def wake_the_running(self, now: float, shards: Shards) -> None:
        sql = f"UPDATE tournaments SET due_at = ? WHERE stage = 'running' AND {shards.condition}"
        await self._tx.execute(sql, now)

    async def open_in(self, channel_id: int) -> dict[int, bool]:
        """Whether each waits for a set time. The one being played is first, then the soonest."""
        rows = await self._tx.fetch(
            f"SELECT id, stage, starts_at FROM tournaments WHERE channel_id = ? AND {_IS_OPEN}"
            " ORDER BY stage <> 'running', COALESCE(starts_at, 0)",
            channel_id,
        )
        return {r["id"]: r["stage"] == Stage.SIGN_UP and bool(r["starts_at"]) for r in rows}

    async def latest_in(self, channel_id: int) -> list[int]:
        sql = "SELECT id FROM tournaments WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        return [row["id"] for row in await self._tx.fetch(sql, channel_id)]

    async def finished_since(self, guild_id: int, moment: float) -> dict[int, int]:
        """The channel of each, the latest first."""
        rows = await self._tx.fetch(
            "SELECT id, channel_id FROM tournaments WHERE guild_id = ? AND ended_at > ?"
            " AND stage = 'finished' ORDER BY ended_at DESC",
            *(guild_id, moment),
        )
        return {row["id"]: row["channel_id"] for row in rows}

    async def entered_by(self, user_id: int) -> dict[int, int]:
        """The server of each open tournament that a person is still in."""
        rows = await self._tx.fetch(
            "SELECT id, guild_id FROM tournaments JOIN entrants ON tournament_id = id"
            f" WHERE user_id = ? AND gone = 0 AND {_IS_OPEN}",
            user_id,
        )
        return {row["id"]: row["guild_id"] for row in rows}

    async def finished_with(self, user_id: int, since: float) -> list[int]:
        rows = await self._tx.fetch(
            "SELECT id FROM tournaments JOIN entrants ON tournament_id = id"
            " WHERE user_id = ? AND stage = 'finished' AND ended_at > ?",
            *(user_id, since),
        )
        return [row["id"] for row in rows]

    async def barring(self, user_id: int) -> list[int]:
        """The open tournaments that a person has left, or may not enter."""
        rows = await self._tx.fetch(
            f"SELECT id FROM tournaments WHERE {_IS_OPEN} AND id IN ("
            "SELECT tournament_id FROM entrants WHERE user_id = ? AND gone = 1"
            " UNION SELECT tournament_id FROM tournament_bans WHERE user_id = ?)",
            *(user_id, user_id),
        )
        return [row["id"] for row in rows]

    async def hosted_by(self, user_id: int) -> list[int]:
        sql = f"SELECT id FROM tournaments WHERE host_id = ? AND {_IS_OPEN}"
        return [row["id"] for row in await self._tx.fetch(sql, user_id)]

    async def ban(self, tournament_id: int, user_id: int) -> None:
        sql = "INSERT INTO tournament_bans (tournament_id, user_id) VALUES (?, ?)"
        await self._tx.execute(f"{sql} ON CONFLICT DO NOTHING", tournament_id, user_id)

    async def lift_bans(self, tournament_id: int) -> None:
        await self._tx.execute("DELETE FROM tournament_bans WHERE tournament_id = ?", tournament_id)

    async def is_banned(self, tournament_id: int, user_id: int) -> bool:
        sql = "SELECT 1 FROM tournament_bans WHERE tournament_id = ? AND user_id = ?"
        return bool(await self._tx.fetch(sql, tournament_id, user_id))

    async def erase_member(self, user_id: int, now: float) -> None:
        # This redraws the live tables, and its lock keeps others from writing the entrant back.
        await self._tx.execute(
            f"UPDATE tournaments SET show_at = ?, version = version + 1 WHERE {_IS_OPEN} AND"
            " (host_id = ? OR id IN (SELECT tournament_id FROM entrants WHERE user_id = ?))",
            *(now, user_id, user_id),
        )
        for sql in (
            "UPDATE tournaments SET host_id = NULL, name = NULL, weekly = NULL WHERE host_id = ?",
            "UPDATE entrants SET user_id = NULL WHERE user_id = ?",
            "DELETE FROM tournament_bans WHERE user_id = ?",
            "DELETE FROM champions WHERE user_id = ?",
        ):
            await self._tx.execute(sql, user_id)

    async def erase_server(self, guild_id: int) -> None:
        await self._tx.execute(
            "DELETE FROM tournament_games"
            " WHERE tournament_id IN (SELECT id FROM tournaments WHERE guild_id = ?)",
            guild_id,
        )
        for table in ("tournaments", "tournament_threads", "tournament_servers", "champions"):
            await self._tx.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
