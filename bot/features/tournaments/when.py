"""Times as people type them, and as a server's calendar repeats them."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.core.timing import DAY, HOUR, MINUTE
from bot.features.tournaments.time_refusals import (
    FURTHEST_DAYS,
    TimeOutOfRange,
    UnreadableTime,
    WhichZone,
)

_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE}
_SPAN = r"(\d{1,5}(?:\.\d+)?) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?)(?: and |,? ?)"
_TIME_OF_DAY = re.compile(r"\d:\d\d|\d ?[ap]m\b")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(rf"\b({'|'.join(_WEEKDAYS)})")
_SPELLINGS = (
    (r"^(this|next) |,", " "),
    (r"\b(tue|wed|thu)(s|r|rs)\b", r"\1"),
    (r"([ap])\.m\.?", r"\1m"),
    (r"\bnoon\b", "12:00"),
    (r"\b(\d\d?)\.(\d\d)(?= ?[ap]m|$)", r"\1:\2"),
    (r"^(tonight (at )?\d\d?)$", r"\1:00"),
)
_UNCLEAR = re.compile(r"/|\d\.\d|(utc|gmt|:\d\d|[ap]m) ?[+-]|\d ?- ?\d\d? ?[ap]m")
"""3/4 is March to some and April to others. UTC+2 is read both ways, and so is 20:00-22:00."""


class Start(NamedTuple):
    moment: float
    zone: str
    """By which a weekly event repeats: the one typed, else the server's, else UTC."""


def read_start(typed: str, now: float, zone: str | None, locale: str = "") -> Start:
    """`zone` is the server's, if it has set one, and `locale` is the member's."""
    text = re.sub(r"^in an? ", "in 1 ", " ".join(typed.lower().split()))
    if re.fullmatch(r"\d\d?h", text):  # A time of day to some, and a delay to others.
        raise UnreadableTime
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>", text):
        moment = float(stamp[1])
    elif re.fullmatch(f"(?:in )?(?:{_SPAN})+", text):
        moment = now + sum(float(n) * _UNITS[unit[0]] for n, unit in re.findall(_SPAN, text))
    else:
        if re.search(r"\b(utc|gmt)\b", text):
            zone = "UTC"
        if zone is None:
            raise WhichZone
        try:
            moment = _on_the_calendar(text, datetime.fromtimestamp(now, ZoneInfo(zone)))
        except (ValueError, ArithmeticError):
            raise UnreadableTime from None
    if not now < moment <= now + FURTHEST_DAYS * DAY:
        raise TimeOutOfRange(zone or "UTC")
    return Start(moment, zone or "UTC")


def _on_the_calendar(text: str, now: datetime) -> float:
    """The next moment that fits. A word that is not understood is refused, never skipped."""
    from dateutil import parser  # Only a host who types a date needs it.

    skips_today = text.startswith("next ")
    for spelling, usual in _SPELLINGS:
        text = re.sub(spelling, usual, text)
    if not _TIME_OF_DAY.search(text) or _UNCLEAR.search(text):
        raise ValueError(text)
    today = now.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    text = re.sub(r"\b(utc|gmt)\b", "UTC", text)
    if day := next((word for word in text.split() if word in _DAYS_AHEAD), None):
        rest = text.replace(day, "")
        moment = parser.parse(rest, default=today + timedelta(_DAYS_AHEAD[day]))
        if day == "tonight" and (moment.hour < 12 or (moment.hour == 12 and "pm" not in rest)):
            moment += timedelta(hours=24 if "am" in rest or not moment.hour else 12)
        return moment.timestamp()
    moment = parser.parse(text, default=today + timedelta(skips_today))
    if moment.timestamp() <= now.timestamp():
        moment = parser.parse(text, default=today + timedelta(1))
    if moment.timestamp() <= now.timestamp():
        with suppress(ValueError):  # The 29th of February.
            moment = parser.parse(text, default=today.replace(year=today.year + 1))
    if (weekday := _WEEKDAY.search(text)) and weekday[1] != _WEEKDAYS[moment.weekday()]:
        raise ValueError(text)
    return moment.timestamp()


def minute_of_week(moment: float, zone: str) -> int:
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return (local.weekday() * 24 + local.hour) * 60 + local.minute


def next_weekly(minute: int, zone: str, after: float) -> float:
    """By the clock on the wall, so that 20:00 stays 20:00 through daylight saving."""
    local = datetime.fromtimestamp(after, ZoneInfo(zone))
    midnight = local.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    moment = midnight + timedelta(days=-local.weekday(), minutes=minute)
    return (moment if moment.timestamp() > after else moment + timedelta(7)).timestamp()


def season(now: float, zone: str, ago: int = 0) -> tuple[float, float]:
    """When a quarter of the year begins and ends."""
    local = datetime.fromtimestamp(now, ZoneInfo(zone))
    quarter = local.year * 4 + (local.month - 1) // 3 - ago

    def opening(number: int) -> float:
        return datetime(number // 4, number % 4 * 3 + 1, 1, tzinfo=local.tzinfo).timestamp()

    return opening(quarter), opening(quarter + 1)
