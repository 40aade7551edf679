from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments import time_refusals, when

ZONE = "Europe/Berlin"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


FRIDAY_NOON = at("2026-12-25 12:00")


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "friday 20:00": "2026-12-25 20:00",
        "Fri 9am": "2027-01-01 09:00",
        "next saturday at 8.30pm": "2026-12-26 20:30",
        "in 30m": "2026-12-25 12:30",
        "in 1h30m": "2026-12-25 13:30",
        "2 days and 1 hour": "2026-12-27 13:00",
        "11:00": "2026-12-26 11:00",
        "tonight 8:00": "2026-12-25 20:00",
        "tonight at 8": "2026-12-25 20:00",
        "tonight 12:30": "2026-12-26 00:30",
        "tonight 1am": "2026-12-26 01:00",
        "next friday 20:00": "2027-01-01 20:00",
        "Thurs 8 p.m.": "2026-12-31 20:00",
        "tomorrow, 8pm": "2026-12-26 20:00",
        "in an hour": "2026-12-25 13:00",
        "fri 22 jan 20:00": "2027-01-22 20:00",
        "tomorrow noon": "2026-12-26 12:00",
        "8pm tomorrow": "2026-12-26 20:00",
        "3 jan 18:00": "2027-01-03 18:00",
        "2027-02-01 18:00": "2027-02-01 18:00",
        "20:00 UTC": "2026-12-25 21:00",
        "<t:1798228800:F>": "2026-12-25 21:00",
    }.items(),
)
def test_a_time_is_read_as_people_type_it(typed, meant):
    assert when.read_start(typed, FRIDAY_NOON, ZONE).moment == at(meant)


@pytest.mark.parametrize(
    "typed",
    [
        *("firday 20:00", "friday", "25:00", "3/4 20:00", "20:00 EST", "20:00 utc+2", "soon"),
        *("20:00-22:00", "8-10pm", "20h", "sat 22 jan 20:00"),
        *("in 0m", "in 400 days", "2020-01-01 10:00", "today 9:00", "9" * 50 + " 1:00"),
    ],
)
def test_a_time_that_is_unclear_past_or_far_off_is_refused(typed):
    with pytest.raises(time_refusals.TimeRefusal):
        when.read_start(typed, FRIDAY_NOON, ZONE)


@pytest.mark.parametrize(
    "weeks",
    [
        ["2027-03-26 20:00", "2027-04-02 20:00"],
        ["2027-03-21 02:30", "2027-03-28 03:30", "2027-04-04 02:30"],
        ["2027-10-24 02:30", "2027-10-31 02:30", "2027-11-07 02:30"],
    ],
)
def test_a_weekly_time_keeps_to_the_wall_clock_through_daylight_saving(weeks):
    moments = [at(weeks[0])]
    minute = when.minute_of_week(moments[0], ZONE)
    while len(moments) < len(weeks):
        moments.append(when.next_weekly(minute, ZONE, moments[-1]))
    assert moments == list(map(at, weeks))
