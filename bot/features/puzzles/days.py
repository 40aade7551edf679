"""A day is a date's ordinal. Which one it is depends on a time zone."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

DEFAULT_ZONE = "UTC"
WEEK = 7
FURTHEST_APART = 2
"""Time zones span 26 hours, so two places' dates can differ by this much."""
_FIRST_ZONE, _LAST_ZONE = "Etc/GMT-14", "Etc/GMT+12"


def day_at(moment: float, zone: str) -> int:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).toordinal()


def current_anywhere(moment: float) -> range:
    """The days that are today in some time zone."""
    return range(day_at(moment, _LAST_ZONE), day_at(moment, _FIRST_ZONE) + 1)


def moment_of(day: int, zone: str, hour: int = 0) -> float:
    """An hour that daylight saving repeats comes the first time.

    One that it skips comes with the next, or with the one before if the next is tomorrow's.
    """
    moment = datetime.combine(date.fromordinal(day), time(hour), ZoneInfo(zone)).timestamp()
    return moment_of(day, zone, hour - 1) if hour and day_at(moment, zone) > day else moment


def week_of(day: int) -> int:
    """Its Monday."""
    return day - date.fromordinal(day).weekday()
