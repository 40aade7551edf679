"""Finds the moment that a typed day and time stand for, or the doubt that is left."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.features.tournaments.times import refusals
from bot.features.tournaments.times.grammar import Date, Figures, Said
from bot.features.tournaments.times.habits import Habits

_DAY_BEGINS = 5
"""An earlier hour of a night is after midnight."""
_LIKELY_MORNING = 9
"""An earlier hour is more often meant for the evening, even where clocks count to 24."""


def moment_of(said: Said, now: float, zone: str, home: str, habits: Habits) -> float:
    """`zone` is that of the time, and `home` the server's, where it may be another day."""
    here, offset = ZoneInfo(zone), _since_midnight(said, habits)

    def on(day: date) -> datetime:
        return datetime.combine(day, time(), here) + offset

    def coming(days: Iterable[date]) -> list[date]:
        return [day for day in days if on(day).timestamp() > now]

    local = datetime.fromtimestamp(now, here)
    today = local.date()
    # Yesterday is among them, since its night may not be over.
    ahead = coming(today + timedelta(n) for n in range(-1, 63))
    if said.date:
        dates = _dates(said.date, home, habits)
        days = [day for each in dates if (day := _next_such(each, today))]
    elif said.days_ahead == 0 and offset.days and local.hour < _DAY_BEGINS:
        days = ahead[:1]
    elif said.days_ahead is not None:
        todays = {today, datetime.fromtimestamp(now, ZoneInfo(home)).date()}
        days = [day + timedelta(said.days_ahead) for day in todays]
        days = coming(days) or days[:1]
    elif said.weekday is not None:
        first = next(day for day in ahead if day.weekday() == said.weekday)
        days = _in_its_week(said.week, first, today, habits)
    else:
        days = ahead[:1]
    moment = on(_the_only(days, said.weekday))
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise refusals.ClocksChange(zone)
    return moment.timestamp()


def _the_only(days: list[date], weekday: int | None) -> date:
    real = sorted(set(days))
    if not real:
        raise refusals.NoSuchDate
    fitting = [day for day in real if weekday in (None, day.weekday())]
    if not fitting:
        raise refusals.WrongWeekday(real[0].isoformat())
    if len(fitting) > 1:
        raise refusals.WhichDay(fitting[0].isoformat(), fitting[1].isoformat())
    return fitting[0]


def _since_midnight(said: Said, habits: Habits) -> timedelta:
    clock, hour = said.clock, said.clock.hour
    on_a_dial = hour % 12
    if hour > habits.latest_hour:
        raise refusals.UnreadableTime
    match said.period:
        case "" if 0 < hour < 12 and not clock.is_padded:
            if hour < _LIKELY_MORNING or clock.is_bare or habits.counts_to_twelve:
                raise refusals.WhichHalfOfTheDay(f"{hour}:{clock.minute:02}")
        case "":
            pass
        case "AM" if hour < 12:
            pass
        case "PM" if 0 < hour < 24:
            hour = on_a_dial + 12
        case "NOON" if 11 <= hour <= 14 or hour in (1, 2):
            hour += 12 if hour < 11 else 0
        case "NIGHT" if hour > 12:
            pass
        case "NIGHT" if on_a_dial >= _DAY_BEGINS and not clock.is_padded:
            hour += 12
        case "NIGHT" | "MIDNIGHT" | "AM" if not on_a_dial or said.period == "NIGHT":
            if said.date or said.weekday is not None or said.days_ahead:
                raise refusals.WhichNight
            hour = on_a_dial + 24
        case _:
            raise refusals.UnreadableTime
    return timedelta(hours=hour, minutes=clock.minute)


def _dates(typed: Date | Figures, home: str, habits: Habits) -> list[Date]:
    """Both orders, unless only one makes a date or the member's habit is plain."""
    if isinstance(typed, Date):
        return [typed]
    if habits.year_comes_first and 0 < len(typed.year) < 4:
        return [Date(int(typed.year), typed.second, 2000 + typed.first)]
    year = int(typed.year) if typed.year else None
    year = year + 2000 if year is not None and year < 100 else year
    day_first = Date(typed.first, typed.second, year)
    month_first = Date(typed.second, typed.first, year)
    if max(typed.first, typed.second) > 12:
        return [day_first, month_first]
    return [month_first if is_so else day_first for is_so in habits.month_first(typed, home)]


def _next_such(typed: Date, today: date) -> date | None:
    for later in range(3):
        year, month = divmod(today.year * 12 + today.month - 1 + later, 12)
        if typed.month is not None:
            year, month = typed.year or today.year + later, typed.month - 1
        with suppress(ValueError):
            if (day := date(year, month + 1, typed.day)) >= today or typed.year:
                return day
    return None


def _in_its_week(week: str, first: date, today: date, habits: Habits) -> list[date]:
    """Early in a week, `next friday` is this week's to some, and next week's to others."""

    def in_next_week(begins_on: int) -> date:
        start = today + timedelta(7 - (today.weekday() - begins_on) % 7)
        return start + timedelta((first.weekday() - begins_on) % 7)

    if week == "NEXT":
        return [first + timedelta(7 if first == today else 0), in_next_week(0)]
    if week == "NEXTWEEK":
        return [in_next_week(0), in_next_week(habits.first_weekday)]
    return [first]
