"""A tournament, its entrants and its games as rows, and back."""

from dataclasses import fields
from json import dumps, loads
from typing import Any, TypeVar

from bot.db.database import Row
from bot.features.tournaments import model
from bot.features.tournaments.clocks import TimeControl
from bot.features.tournaments.games import Board, Game, Grounds, Verdict
from bot.features.tournaments.model import Entrant, Stage, Tournament
from bot.features.tournaments.pauses import Pause, Pauses
from bot.match.parts import Ending
from bot.match.storage.rows import player_from
from rules.tournament import Result
from rules.tournament.totals import Counted, Total

T = TypeVar("T")
_FLAGS = ("threads", "cut_short", "is_official")
_PARTS = ("control", "timetable", "posts", "entrants", "games", "apart")


def verdict_from(row: Row) -> Verdict | None:
    return Verdict(Result[row["verdict"]], Grounds(row["grounds"])) if row["verdict"] else None


def game_from(row: Row) -> Game:
    board = result = None
    if row["ending"]:
        result = Result.won_by(row["winner"]) if Ending(row["ending"]).has_result else Result.VOID
    if row["match_id"]:
        where = row["match_id"], row["channel_id"], row["message_id"]
        moved = frozenset(seat for seat in (0, 1) if row["moved"] >> seat & 1)
        resigned = 1 - row["winner"] if row["ending"] == Ending.RESIGNED else None
        began, ended = row["created_at"], row["ended_at"]
        board = Board(*where, began, moved, ended, result, resigned, row["back_by"])
    players = tuple(row[seat] for seat in ("entrant0", "entrant1") if row[seat] is not None)
    tallied = Counted(Result[row["tallied"]], bool(row["was_played"])) if row["tallied"] else None
    facts = verdict_from(row), board, row["rulings"], tallied, bool(row["is_shelved"])
    return Game(row["number"], row["round"], players, *facts)


def game_values(game: Game) -> tuple[object, ...]:
    verdict = (game.verdict.result.name, str(game.verdict.grounds)) if game.verdict else (None,) * 2
    seats, match_id = (*game.players, None)[:2], game.board and game.board.match_id
    tallied = (
        (game.tallied.result.name, int(game.tallied.was_played)) if game.tallied else (None, 0)
    )
    flags = int(game.is_forfeit), int(game.is_shelved)
    return game.round, *seats, match_id, *verdict, game.rulings, *tallied, *flags


def as_json(value: object) -> str:
    return dumps(value, separators=(",", ":"))


def entrant_from(row: Row) -> Entrant:
    player = player_from(row["user_id"], row["level"])
    return Entrant(player, bool(row["gone"]), bool(row["away"]), row["place"], row["season_points"])


def entrant_values(entrant: Entrant) -> tuple[object, ...]:
    user_id, level = entrant.player.user_id, entrant.player.level
    flags = int(entrant.gone), int(entrant.away)
    return user_id, level and str(level), *flags, entrant.place, entrant.season_points


def to_row(tournament: Tournament) -> Row:
    row = {name: value for name, value in vars(tournament).items() if name not in _PARTS}
    row |= dict(zip(("clock", "increment", "first_move"), tournament.control, strict=True))
    row["obstacle"] = tournament.obstacle and str(tournament.obstacle)
    row["pauses"], row["totals"] = row["pauses"].spans, [[*vars(t).values()] for t in row["totals"]]
    row |= {name: as_json(row[name]) for name in ("pauses", "forgotten", "totals", "latest")}
    row |= {name: int(row[name]) for name in _FLAGS}
    return row | vars(tournament.timetable) | vars(tournament.posts) | {"stage": str(row["stage"])}


def _built(kind: type[T], row: Row) -> T:
    dataclass: Any = kind
    return kind(**{part.name: row[part.name] for part in fields(dataclass) if part.name in row})


def from_row(row: Row) -> Tournament:
    parts = {
        "stage": Stage(row["stage"]),
        "obstacle": row["obstacle"] and model.Obstacle(row["obstacle"]),
        "pauses": Pauses([Pause(*span) for span in loads(row["pauses"])]),
        "forgotten": loads(row["forgotten"]),
        "totals": [Total(*values) for values in loads(row["totals"])],
        "latest": loads(row["latest"]),
        "control": TimeControl(row["clock"], row["increment"], row["first_move"]),
        "timetable": _built(model.Timetable, row),
        "posts": _built(model.Posts, row),
    }
    flags = {name: bool(row[name]) for name in _FLAGS}
    return _built(Tournament, row | parts | flags)
