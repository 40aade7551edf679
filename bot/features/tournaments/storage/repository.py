"""The SQL of tournaments, their entrants and their games."""

from dataclasses import fields
from json import dumps, loads
from typing import Any, TypeVar

from bot.db.database import Row, Session
from bot.db.due import DueColumn
from bot.db.repository import RowRepository
from bot.db.shards import Shards
from bot.features.tournaments import model
from bot.features.tournaments.clocks import TimeControl
from bot.features.tournaments.model import Board, Entrant, Game, Grounds, Stage, Tournament, Verdict
from bot.features.tournaments.pauses import Pause, Pauses
from bot.match.parts import Ending
from bot.match.storage.rows import player_from
from rules.tournament import Result

T = TypeVar("T")
DUE, BEHIND = DueColumn("tournaments", "due_at"), DueColumn("tournaments", "show_at")
_IS_OPEN = "stage IN ({})".format(", ".join(f"'{stage}'" for stage in Stage if stage.is_open))
_FLAGS = ("threads", "cut_short", "is_official")
_PARTS = ("control", "timetable", "posts", "entrants", "games")


def _verdict(row: Row) -> Verdict | None:
    return Verdict(Result[row["verdict"]], Grounds(row["grounds"])) if row["verdict"] else None


def _game(row: Row) -> Game:
    board = result = None
    if row["ending"]:
        result = Result.won_by(row["winner"]) if Ending(row["ending"]).has_result else Result.VOID
    if row["match_id"]:
        where = row["match_id"], row["channel_id"], row["message_id"]
        moved = frozenset(seat for seat in (0, 1) if row["moved"] >> seat & 1)
        board = Board(*where, row["created_at"], moved, row["ended_at"], result)
    players = tuple(row[seat] for seat in ("entrant0", "entrant1") if row[seat] is not None)
    return Game(row["number"], row["round"], players, _verdict(row), board, row["rulings"])


def _game_values(game: Game) -> tuple[object, ...]:
    verdict = (game.verdict.result.name, str(game.verdict.grounds)) if game.verdict else (None,) * 2
    seats = (*game.players, None)[:2]
    return (
        game.number,
        game.round,
        *seats,
        game.board and game.board.match_id,
        *verdict,
        game.rulings,
    )


def _entrant(row: Row) -> Entrant:
    player = player_from(row["user_id"], row["level"])
    return Entrant(player, bool(row["gone"]), bool(row["away"]), row["place"], row["season_points"])


def _entrant_values(entrant: Entrant) -> tuple[object, ...]:
    user_id, level = entrant.player.user_id, entrant.player.level
    flags = int(entrant.gone), int(entrant.away)
    return user_id, level and str(level), *flags, entrant.place, entrant.season_points


def _to_row(tournament: Tournament) -> Row:
    row = {name: value for name, value in vars(tournament).items() if name not in _PARTS}
    row |= dict(zip(("clock", "increment", "first_move"), tournament.control, strict=True))
    row["obstacle"] = tournament.obstacle and str(tournament.obstacle)
    row["pauses"], row["forgotten"] = dumps(tournament.pauses.spans), dumps(tournament.forgotten)
    row |= {name: int(row[name]) for name in _FLAGS}
    return row | vars(tournament.timetable) | vars(tournament.posts) | {"stage": str(row["stage"])}


def _built(kind: type[T], row: Row) -> T:
    dataclass: Any = kind
    return kind(**{part.name: row[part.name] for part in fields(dataclass) if part.name in row})


def _from_row(row: Row) -> Tournament:
    parts = {
        "stage": Stage(row["stage"]),
        "obstacle": row["obstacle"] and model.Obstacle(row["obstacle"]),
        "pauses": Pauses([Pause(*span) for span in loads(row["pauses"])]),
        "forgotten": loads(row["forgotten"]),
        "control": TimeControl(row["clock"], row["increment"], row["first_move"]),
        "timetable": _built(model.Timetable, row),
        "posts": _built(model.Posts, row),
    }
    flags = {name: bool(row[name]) for name in _FLAGS}
    return _built(Tournament, row | parts | flags)


class TournamentRepository(RowRepository):
    table = "tournaments"

    def __init__(self, tx: Session) -> None:
        super().__init__(tx)
        self._stored: dict[int, tuple[list[Entrant], list[Game]]] = {}

    async def add(self, tournament: Tournament) -> None:
        tournament.id = await self._insert(_to_row(tournament))
        self._stored[tournament.id] = [], []
        await self.save(tournament)

    async def get(self, tournament_id: int, lock: bool = False) -> Tournament | None:
        row = await self._row(tournament_id, lock)
        if row is None:
            return None
        # Games first: without the lock, someone may join and be paired between the two reads.
        games = await self._tx.fetch(
            "SELECT tournament_games.*, channel_id, message_id, created_at, moved, ended_at,"
            " ending, winner FROM tournament_games LEFT JOIN matches ON id = match_id"
            " WHERE tournament_id = ? ORDER BY tournament_games.number",
            tournament_id,
        )
        sql = "SELECT * FROM entrants WHERE tournament_id = ? ORDER BY number"
        tournament = _from_row(row)
        tournament.entrants = list(map(_entrant, await self._tx.fetch(sql, tournament_id)))
        tournament.games = list(map(_game, games))
        self._stored[tournament_id] = list(tournament.entrants), list(tournament.games)
        return tournament

    async def save(self, tournament: Tournament) -> None:
        """Write what has changed in one that this transaction added or locked."""
        key, (entrants, games) = tournament.id, self._stored[tournament.id]
        await self._update(_to_row(tournament))
        if len(tournament.entrants) < len(entrants):
            sql = "DELETE FROM entrants WHERE tournament_id = ? AND number >= ?"
            await self._tx.execute(sql, key, len(tournament.entrants))
        await self._put(
            "entrants",
            "user_id level gone away place season_points",
            [
                (key, number, *_entrant_values(entrant))
                for number, entrant in enumerate(tournament.entrants)
                if [entrant] != entrants[number : number + 1]
            ],
        )
        changed = (g for g in tournament.games if [g] != games[g.number : g.number + 1])
        columns = "round entrant0 entrant1 match_id verdict grounds rulings"
        await self._put("tournament_games", columns, [(key, *_game_values(g)) for g in changed])
        self._stored[key] = list(tournament.entrants), list(tournament.games)

    async def _put(self, table: str, columns: str, rows: list[tuple[object, ...]]) -> None:
        if rows:
            await self._tx.execute_many(
                f"INSERT INTO {table} (tournament_id, number, {', '.join(columns.split())})"
                f" VALUES ({', '.join('?' * len(rows[0]))}) ON CONFLICT (tournament_id, number)"
                f" DO UPDATE SET {', '.join(f'{c} = excluded.{c}' for c in columns.split())}",
                rows,
            )

    async def holding(self, match_id: int) -> model.Holding | None:
        rows = await self._tx.by_key(
            "SELECT tournament_id, number, format, verdict, grounds FROM tournament_games"
            " JOIN tournaments ON id = tournament_id WHERE match_id = ?",
            match_id,
        )
        found = (
            model.Holding(r["tournament_id"], r["number"], r["format"], _verdict(r)) for r in rows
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
        return bool(await self._tx.by_key(sql, tournament_id, user_id))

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
