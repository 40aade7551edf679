"""A match to a row of the `matches` table, and back."""

import json
from dataclasses import fields
from operator import itemgetter

from bot.store.database import Row
from bot.store.match import Ending, Match, Notice, Offer, Played, Player, Shift, Status
from rules import Level

_SEAT_SETS = (frozenset[int](), frozenset({0}), frozenset({1}), frozenset({0, 1}))
_SEAT_FIELDS = ("agreed", "moved")
_FLAGS = ("custom", "took_back", "reachable", "in_server", "wants_thread", "pictured")
_ENUMS = {"status": Status, "ending": Ending, "notice": Notice, "offer": Offer}
# Every move pays for both conversions, and fifty arguments cost far less by position than by name.
_in_field_order = itemgetter(*(field.name for field in fields(Match)))


def to_row(match: Match) -> Row:
    row = vars(match).copy()
    del row["_parsed"]
    for name in _SEAT_FIELDS:
        row[name] = _SEAT_SETS.index(row[name])
    for name in _FLAGS:
        row[name] = int(row[name])
    for name in _ENUMS:
        row[name] = row[name] and str(row[name])
    first, second = row.pop("players")
    row["user0"], row["level0"] = first.user_id, first.level and str(first.level)
    row["user1"], row["level1"] = second.user_id, second.level and str(second.level)
    row["wins0"], row["wins1"] = row.pop("wins")
    shifts = row.pop("shifts")
    row["rating0"], row["gain0"] = shifts[0] or (None, None)
    row["rating1"], row["gain1"] = shifts[1] or (None, None)
    row["recent"], row["due_at"] = json.dumps(match.recent), match.due_at
    return row


def from_row(row: Row) -> Match:
    values = row.copy()
    values["_parsed"] = None
    for name in _SEAT_FIELDS:
        values[name] = _SEAT_SETS[row[name]]
    for name in _FLAGS:
        values[name] = bool(row[name])
    for name, kind in _ENUMS.items():
        values[name] = row[name] and kind(row[name])
    first = player_from(row["user0"], row["level0"])
    values["players"] = first, player_from(row["user1"], row["level1"])
    values["wins"] = row["wins0"], row["wins1"]
    values["shifts"] = _shift(row["rating0"], row["gain0"]), _shift(row["rating1"], row["gain1"])
    values["recent"] = tuple(map(Played._make, json.loads(row["recent"])))
    return Match(*_in_field_order(values))


def _shift(rating: int | None, gain: int) -> Shift:
    return None if rating is None else (rating, gain)


def player_from(user_id: int | None, level: str | None) -> Player:
    return Player(user_id, Level(level) if level else None)
