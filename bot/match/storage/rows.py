"""A match to a row of the `matches` table, and back. Every move pays for both."""

from operator import itemgetter

from orjson import dumps, loads

from bot.db.database import Row
from bot.games import Played
from bot.match import parts
from bot.match.model import Match
from rules import Level

_clock = itemgetter(
    "clock",
    "delay",
    "turn_at",
    "seen_at",
    "deadline",
    "credit",
    "ping_at",
    "remind_at",
    "ai_at",
    "increment",
    "first_move",
)


def _json(value: object) -> str:
    return dumps(value, default=tuple).decode()


def to_row(match: Match) -> Row:
    seats, terms, progress, clock = match.seats, match.terms, match.progress, match.clock
    series, place, display = match.series, match.place, match.display
    first, second = seats.players
    offer, offered_by = match.offer or (None, None)
    ending, winner, ended_at = match.result or (None, None, None)
    return {
        "id": match.id,
        "game": match.game,
        "status": str(match.status),
        "created_at": match.created_at,
        "user0": first.user_id,
        "level0": first.level and str(first.level),
        "user1": second.user_id,
        "level1": second.level and str(second.level),
        "host_id": seats.host_id,
        "agreed": parts.SEAT_SETS.index(seats.agreed),
        "moved": parts.SEAT_SETS.index(seats.moved),
        "asked0": seats.asked[0],
        "asked1": seats.asked[1],
        "paths": _json(seats.paths) if any(seats.paths) else None,
        "news": progress.news and _json(progress.news),
        "options": terms.options,
        "custom": int(terms.custom),
        "formal": int(terms.formal),
        "assisted": int(terms.assisted),
        "plies": progress.plies,
        "recent": _json(progress.recent),
        "revision": progress.revision,
        "clock": clock.seconds,
        "delay": clock.pace,
        "turn_at": clock.turn_at,
        "seen_at": clock.seen_at,
        "deadline": clock.deadline,
        "credit": clock.credit,
        "ping_at": clock.ping_at,
        "remind_at": clock.remind_at,
        "ai_at": clock.ai_at,
        "increment": clock.increment,
        "first_move": clock.first_move,
        "bank0": clock.banks and clock.banks[0],
        "bank1": clock.banks and clock.banks[1],
        "call_at": clock.call_at,
        "away": parts.SEAT_SETS.index(clock.away),
        "back_by": clock.back_by,
        "due_at": clock.due_at,
        "offer": offer and str(offer),
        "offered_by": offered_by,
        "ending": ending and str(ending),
        "winner": winner,
        "ended_at": ended_at,
        "wins0": series.wins[0],
        "wins1": series.wins[1],
        "draws": series.draws,
        "rematch_id": series.next_id,
        "guild_id": place.guild_id,
        "channel_id": place.channel_id,
        "message_id": place.message_id,
        "reachable": int(place.reachable),
        "in_server": int(place.in_server),
        "wants_thread": int(place.wants_thread),
        "pictured": int(place.pictured),
        "locale": place.locale,
        "version": display.version,
        "shown": display.shown,
        "notice": display.notice and str(display.notice),
        "redraw_at": display.redraw_at,
        "redraw_tries": display.tries,
        "start": match.position.start,
        "position": match.position.line,
    }


def from_row(row: Row) -> Match:
    players = player_from(row["user0"], row["level0"]), player_from(row["user1"], row["level1"])
    recent = tuple(map(Played._make, loads(row["recent"])))
    clock = parts.Clock(*_clock(row))
    clock.banks = None if row["bank0"] is None else (row["bank0"], row["bank1"])
    clock.call_at, clock.back_by = row["call_at"], row["back_by"]
    clock.away = parts.SEAT_SETS[row["away"]]
    offer, ending, notice = row["offer"], row["ending"], row["notice"]
    return Match(
        row["id"],
        row["game"],
        parts.Status(row["status"]),
        row["created_at"],
        parts.Seats(
            players,
            row["host_id"],
            parts.SEAT_SETS[row["agreed"]],
            parts.SEAT_SETS[row["moved"]],
            (row["asked0"], row["asked1"]),
            tuple(loads(row["paths"])) if row["paths"] else ("", ""),
        ),
        parts.Terms(row["options"], row["custom"] == 1, row["formal"] == 1, row["assisted"] == 1),
        parts.Progress(row["plies"], recent, row["revision"], row["news"] and _news(row["news"])),
        clock,
        offer and parts.Offer(parts.OfferKind(offer), row["offered_by"]),
        ending and parts.Result(parts.Ending(ending), row["winner"], row["ended_at"]),
        parts.Series((row["wins0"], row["wins1"]), row["draws"], row["rematch_id"]),
        parts.Place(
            row["guild_id"],
            row["channel_id"],
            row["message_id"],
            row["reachable"] == 1,
            row["in_server"] == 1,
            row["wants_thread"] == 1,
            row["pictured"] == 1,
            row["locale"],
        ),
        parts.Display(
            row["version"],
            row["shown"],
            notice and parts.Notice(notice),
            row["redraw_at"],
            row["redraw_tries"],
        ),
        parts.Position(row["start"], row["position"]),
    )


def _news(stored: str) -> parts.News:
    kind, by, fate, undone = loads(stored)
    return parts.News(parts.OfferKind(kind), by, parts.Fate(fate), undone)


def player_from(user_id: int | None, level: str | None) -> parts.Player:
    if not level:
        return parts.Player(user_id)
    return parts.Player(user_id, int(level) if level.isdigit() else Level(level))
