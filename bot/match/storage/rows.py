"""A match to a row of the `matches` table, and back."""

from json import dumps, loads
from operator import itemgetter
from typing import Any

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

_TERMS = ("custom", "formal", "assisted", "casual", "open_to_all")


def _json(value: object) -> str:
    return dumps(value, separators=(",", ":"))


def _tuple(stored: str | None) -> tuple[Any, ...]:
    return tuple(loads(stored)) if stored else ()


def _bits(seats: frozenset[int]) -> int:
    return sum(1 << seat for seat in seats)


def _seats(bits: int) -> frozenset[int]:
    return frozenset(seat for seat in range(bits.bit_length()) if bits >> seat & 1)


def to_row(match: Match) -> Row:
    seats, terms, progress, clock = match.seats, match.terms, match.progress, match.clock
    series, place, display = match.series, match.place, match.display
    offer, offered_by = match.offer or (None, None)
    ending, places, ended_at = match.result or (None, (), None)
    return {
        "id": match.id,
        "game": match.game,
        "status": str(match.status),
        "created_at": match.created_at,
        "players": _json([(who.user_id, _kind_of(who)) for who in seats.players]),
        "host_id": seats.host_id,
        "agreed": _bits(seats.agreed),
        "moved": _bits(seats.moved),
        "leavers": _bits(seats.leavers),
        "missed": _json(seats.missed) if any(seats.missed) else None,
        "covered": _bits(seats.covered),
        "helped": _bits(seats.helped),
        "asked": _json(seats.asked),
        "paths": _json(seats.paths) if any(seats.paths) else None,
        "news": progress.news and _json(progress.news),
        "options": terms.options,
        "custom": int(terms.custom),
        "formal": int(terms.formal),
        "assisted": int(terms.assisted),
        "casual": int(terms.casual),
        "open_to_all": int(terms.open_to_all),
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
        "banks": clock.banks and _json(clock.banks),
        "call_at": clock.call_at,
        "away": _bits(clock.away),
        "on_page": _bits(clock.on_page),
        "back_by": clock.back_by,
        "due_at": clock.due_at,
        "offer": offer and str(offer),
        "offered_by": offered_by,
        "ending": ending and str(ending),
        "places": _json(places) if places else None,
        "winner": match.result and match.result.winner,
        "ended_at": ended_at,
        "wins": _json(series.wins),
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
    players = players_in(row["players"])
    recent = tuple(map(Played._make, loads(row["recent"])))
    clock = parts.Clock(*_clock(row))
    clock.banks = _tuple(row["banks"]) or None
    clock.call_at, clock.back_by = row["call_at"], row["back_by"]
    clock.away, clock.on_page = _seats(row["away"]), _seats(row["on_page"])
    offer, ending, notice = row["offer"], row["ending"], row["notice"]
    return Match(
        row["id"],
        row["game"],
        parts.Status(row["status"]),
        row["created_at"],
        parts.Seats(
            players,
            row["host_id"],
            _seats(row["agreed"]),
            _seats(row["moved"]),
            _tuple(row["asked"]),
            _tuple(row["paths"]),
            _seats(row["leavers"]),
            _tuple(row["missed"]),
            _seats(row["covered"]),
            _seats(row["helped"]),
        ),
        parts.Terms(row["options"], *(row[flag] == 1 for flag in _TERMS)),
        parts.Progress(row["plies"], recent, row["revision"], row["news"] and _news(row["news"])),
        clock,
        offer and parts.Offer(parts.OfferKind(offer), row["offered_by"]),
        ending and parts.Result(parts.Ending(ending), _tuple(row["places"]), row["ended_at"]),
        parts.Series(_tuple(row["wins"]), row["draws"], row["rematch_id"]),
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
    kind, by, fate, *rest = loads(stored)
    return parts.News(parts.OfferKind(kind), by, parts.Fate(fate), *rest)


def _kind_of(player: parts.Player) -> str | None:
    return str(player.level) if player.level else player.crowd


def players_in(stored: str) -> tuple[parts.Player, ...]:
    return tuple(player_from(user_id, level) for user_id, level in loads(stored))


def player_from(user_id: int | None, level: str | None) -> parts.Player:
    if not level:
        return parts.Player(user_id)
    if level.startswith(parts.Crowd.CHANNEL):
        return parts.Player(crowd=parts.Crowd(level))
    return parts.Player(user_id, int(level) if level.isdigit() else Level(level))
