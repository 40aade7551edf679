"""Times as people type them, and as a server's calendar repeats them."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.match.timing import DAY, HOUR, MINUTE
from bot.tournaments import errors

FURTHEST_DAYS = 90
_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE}
_SPAN = r"(\d{1,5}(?:\.\d+)?) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?)(?: and |,? ?)"
_TIME_OF_DAY = re.compile(r"\d:\d\d|\d ?[ap]m\b")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)")


@cache
def zones() -> list[str]:
    """It reads a file for each, so call it in a thread."""
    return sorted(available_timezones() - {"localtime", "Factory"})


def read_start(typed: str, now: float, zone: str) -> float:
    text = " ".join(typed.lower().split())
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>", text):
        moment = float(stamp[1])
    elif re.fullmatch(f"(?:in )?(?:{_SPAN})+", text):
        moment = now + sum(float(n) * _UNITS[unit[0]] for n, unit in re.findall(_SPAN, text))
    else:
        try:
            moment = _on_the_calendar(text, datetime.fromtimestamp(now, ZoneInfo(zone)))
        except (ValueError, ArithmeticError):
            raise errors.UnreadableTime from None
    if not now < moment <= now + FURTHEST_DAYS * DAY:
        raise errors.TimeOutOfRange(zone)
    return moment


def _on_the_calendar(text: str, now: datetime) -> float:
    """The next moment that fits. A word that is not understood is refused, never skipped."""
    from dateutil import parser  # Only a host who types a date needs it.

    text = re.sub(r"\b(\d\d?)\.(\d\d)(?= ?[ap]m|$)", r"\1:\2", text.replace("noon", "12:00"))
    text = re.sub(r"^(this|next) ", "", text)
    # 3/4 is March to some and April to others, and UTC+2 is read both ways too.
    if not _TIME_OF_DAY.search(text) or re.search(r"/|\d\.\d|(utc|gmt) ?[+-]", text):
        raise ValueError(text)
    today = now.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    text = re.sub(r"\b(utc|gmt)\b", "UTC", text)
    if day := next((word for word in text.split() if word in _DAYS_AHEAD), None):
        rest = text.replace(day, "")
        moment = parser.parse(rest, default=today + timedelta(_DAYS_AHEAD[day]))
        is_evening = day == "tonight" and moment.hour < 12 and "am" not in rest
        return (moment + timedelta(hours=12 * is_evening)).timestamp()
    moment = parser.parse(text, default=today)
    if moment.timestamp() <= now.timestamp():
        moment = parser.parse(text, default=today + timedelta(1))
    if moment.timestamp() <= now.timestamp() and not _WEEKDAY.search(text):
        with suppress(ValueError):  # The 29th of February.
            moment = parser.parse(text, default=today.replace(year=today.year + 1))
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
