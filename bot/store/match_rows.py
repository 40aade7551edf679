"""A match to a row of the `matches` table, and back."""

import json
from dataclasses import fields

from bot.store.database import Row
from bot.store.match import Ending, Match, Notice, Offer, Played, Player, Shift, Status
from rules import Level
from rules.game import SEATS

_SEAT_SETS = (frozenset[int](), frozenset({0}), frozenset({1}), frozenset({0, 1}))
_SEAT_FIELDS = ("agreed", "moved")
_FLAGS = ("custom", "took_back", "reachable", "wants_thread", "pictured")
_ENUMS = {"status": Status, "ending": Ending, "notice": Notice, "offer": Offer}
_CONVERTED = {"players", "wins", "shifts", "recent", "_parsed", *_SEAT_FIELDS, *_FLAGS, *_ENUMS}
_PLAIN = tuple(field.name for field in fields(Match) if field.name not in _CONVERTED)


def to_row(match: Match) -> Row:
    values = vars(match)
    row = {name: values[name] for name in _PLAIN}
    row |= {name: _SEAT_SETS.index(values[name]) for name in _SEAT_FIELDS}
    row |= {name: int(values[name]) for name in _FLAGS}
    row |= {name: values[name] and str(values[name]) for name in _ENUMS}
    for seat, player in enumerate(match.players):
        row[f"user{seat}"] = player.user_id
        row[f"level{seat}"] = player.level and str(player.level)
        row[f"wins{seat}"] = match.wins[seat]
        row[f"rating{seat}"], row[f"gain{seat}"] = match.shifts[seat] or (None, None)
    return row | {"recent": json.dumps(match.recent), "due_at": match.due_at}


def from_row(row: Row) -> Match:
    values = {name: row[name] for name in _PLAIN}
    values |= {name: _SEAT_SETS[row[name]] for name in _SEAT_FIELDS}
    values |= {name: bool(row[name]) for name in _FLAGS}
    values |= {name: row[name] and kind(row[name]) for name, kind in _ENUMS.items()}
    first, second = (player_from(row[f"user{seat}"], row[f"level{seat}"]) for seat in SEATS)
    return Match(
        players=(first, second),
        wins=(row["wins0"], row["wins1"]),
        shifts=(_shift(row["rating0"], row["gain0"]), _shift(row["rating1"], row["gain1"])),
        recent=tuple(Played(*played) for played in json.loads(row["recent"])),
        **values,
    )


def _shift(rating: int | None, gain: int) -> Shift:
    return None if rating is None else (rating, gain)


def player_from(user_id: int | None, level: str | None) -> Player:
    return Player(user_id, Level(level) if level else None)
