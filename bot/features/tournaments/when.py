"""Times as people type them, and as a server's calendar repeats them."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.features.tournaments.times import refusals
from bot.features.tournaments.times.grammar import Delay, Said, readings, tidied
from bot.features.tournaments.times.habits import Habits
from bot.features.tournaments.times.moments import moment_of
from bot.features.tournaments.times.vocabulary import languages
from bot.ui.zones import UnclearZone

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_LONGEST_LIKELY_DELAY = 12
"""In hours. Up to here, `2h` may be a delay even to those who write times of day so."""


class Start(NamedTuple):
    moment: float
    zone: str
    """By which a weekly event repeats: the one typed, else the server's, else UTC."""


def read_start(typed: str, now: float, zone: str | None, locale: str = "") -> Start:
    """`zone` is the server's, if it has set one, and `locale` is the member's."""
    text = tidied(typed.replace("`", ""))
    if stamp := _TIMESTAMP.fullmatch(text):
        start = Start(float(stamp[1]), zone or "UTC")
    elif isinstance(meant := _meaning(text, habits := Habits(locale)), Delay):
        start = Start(now + meant.seconds, zone or "UTC")
    else:
        start = _in_its_zone(meant, now, zone, habits)
    if start.moment < now:
        raise refusals.TimeHasPassed(start.zone)
    if not now < start.moment <= now + timedelta(refusals.FURTHEST_DAYS).total_seconds():
        raise refusals.TimeOutOfRange
    return start


def _meaning(text: str, habits: Habits) -> Delay | Said:
    """In the member's language or English, or else in any. Those that read it must agree."""
    found = readings(text, habits.language) | readings(text, "en")
    found = found or {each for language in languages() for each in readings(text, language)}
    delays = [each for each in found if isinstance(each, Delay)]
    times = [each for each in found if isinstance(each, Said)]
    if len(times) == 1 and (delays or re.fullmatch(r"\d\d? ?h ?\d\d", text)):
        is_late = times[0].clock.hour > _LONGEST_LIKELY_DELAY
        if not (is_late and (habits.writes_h or not delays)):
            raise refusals.TimeOrDelay
        return times[0]
    if len(found) != 1:
        raise refusals.UnreadableTime
    return found.pop()


def _in_its_zone(said: Said, now: float, home: str | None, habits: Habits) -> Start:
    zones = said.zones or ((home,) if home else ())
    if not zones:
        raise refusals.WhichZone
    # In Chicago, CST is Chicago's. But in London, GMT may still be meant to the letter.
    if home and home in zones and "UTC" not in zones:
        zones = (home,)
    starts = {zone: moment_of(said, now, zone, home or zone, habits) for zone in zones}
    if len(set(starts.values())) > 1:
        raise UnclearZone(list(zones))
    zone = home if home in starts else zones[0]
    return Start(starts[zone], zone)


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
