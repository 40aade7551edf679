from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments import when
from bot.features.tournaments.times import refusals
from bot.ui.refusal import Refusal, wording
from bot.ui.zones import UnclearZone

ZONE = "Europe/Berlin"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


FRIDAY_NOON = at("2026-12-25 12:00")


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "friday 20:00": "2026-12-25 20:00",
        "Fri 9am": "2027-01-01 09:00",
        "saturday at 8.30pm": "2026-12-26 20:30",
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
        "20:00 EST": "2026-12-26 02:00",
        "20:00 utc+2": "2026-12-25 19:00",
        "20:00 UTC": "2026-12-25 21:00",
        "<t:1798228800:F>": "2026-12-25 21:00",
    }.items(),
)
def test_a_time_is_read_as_people_type_it(typed, meant):
    assert when.read_start(typed, FRIDAY_NOON, ZONE).moment == at(meant)


@pytest.mark.parametrize(
    "typed",
    [
        *("firday 20:00", "friday", "25:00", "3/4 20:00", "next saturday at 8.30pm", "soon"),
        *("20:00-22:00", "8-10pm", "20h", "sat 22 jan 20:00"),
        *("in 0m", "in 400 days", "2020-01-01 10:00", "today 9:00", "9" * 50 + " 1:00"),
    ],
)
def test_a_time_that_is_unclear_past_or_far_off_is_refused(typed):
    with pytest.raises(refusals.TimeRefusal):
        when.read_start(typed, FRIDAY_NOON, ZONE)


def phrasings():
    by_locale = {}
    for line in Path(__file__).with_name("phrasings.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            table = by_locale[line.strip("[]")] = {}
        elif line and not line.startswith("#"):
            meant, _, ways = line.partition(" = ")
            table |= dict.fromkeys(ways.split(" | "), meant)
    return by_locale


def outcome(typed, now="2026-12-30 12:00", zone=ZONE, locale="en-US"):
    """Berlin's date and time, or the refusal's name."""
    try:
        moment = when.read_start(typed, at(now), zone, locale).moment
    except Refusal as refusal:
        return type(refusal).__name__
    return datetime.fromtimestamp(moment, ZoneInfo(ZONE)).strftime("%m-%d %H:%M")


@pytest.mark.parametrize("locale", phrasings())
def test_each_language_is_read_rightly_or_its_doubt_is_named(locale):
    table = phrasings()[locale]
    assert {typed: outcome(typed, locale=locale) for typed in table} == table


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "tomorrow 8pm EST": "07-02 02:00",
        "tomorrow 20:00 CET": "07-01 20:00",
        "tomorrow 20:00 GMT": "UnclearZone",
        "tomorrow 8pm MST": "UnclearZone",
    }.items(),
)
def test_a_zones_winter_name_follows_its_place_into_summer(typed, meant):
    assert outcome(typed, now="2027-06-30 12:00") == meant


@pytest.mark.parametrize(
    ("typed", "now", "zone", "meant"),
    [
        ("23:45 UTC", "2026-12-31 00:30", ZONE, "12-31 00:45"),
        ("00:30 UTC", "2026-12-31 02:00", "America/Los_Angeles", "01-01 01:30"),
        ("today 20:00 UTC", "2026-12-31 00:30", ZONE, "12-31 21:00"),
        ("tomorrow 20:00 UTC", "2026-12-31 00:30", ZONE, "WhichDay"),
        ("tonight 1am", "2026-12-31 00:30", ZONE, "12-31 01:00"),
        ("tonight 8pm", "2026-12-31 00:30", ZONE, "12-31 20:00"),
        ("28 march 02:30", "2027-03-20 12:00", ZONE, "ClocksChange"),
        ("31 oct 02:30", "2027-10-20 12:00", ZONE, "ClocksChange"),
        ("29 feb 20:00", "2027-12-20 12:00", ZONE, "02-29 20:00"),
    ],
)
def test_the_day_is_right_around_midnight_and_changes_of_the_clock(typed, now, zone, meant):
    assert outcome(typed, now, zone) == meant


@pytest.mark.parametrize(
    ("locale", "zone", "meant"),
    [
        ("en-US", "America/New_York", "02-01 20:00"),
        ("en-GB", "America/New_York", "WhichDay"),
        ("en-US", ZONE, "WhichDay"),
        ("de", ZONE, "01-02 20:00"),
    ],
)
def test_the_month_comes_first_only_where_member_and_server_agree(locale, zone, meant):
    assert outcome("02-01-2027 19:00 UTC", zone=zone, locale=locale) == meant


def test_with_no_zone_set_only_a_time_of_day_asks_for_one():
    assert outcome("friday 20:00", zone=None) == "WhichZone"
    assert when.read_start("in 1h", FRIDAY_NOON, None) == (FRIDAY_NOON + 3600, "UTC")
    assert when.read_start("<t:1798228800:F>", FRIDAY_NOON, None) == (1798228800, "UTC")


def test_a_weekly_event_repeats_by_the_typed_zone_or_else_the_servers():
    assert when.read_start("8pm ET", FRIDAY_NOON, ZONE).zone == "America/New_York"
    assert when.read_start("8pm", FRIDAY_NOON, ZONE).zone == ZONE
    assert when.read_start("in 1h", FRIDAY_NOON, ZONE).zone == ZONE
    assert when.read_start("8pm CST", FRIDAY_NOON, "Asia/Shanghai").zone == "Asia/Shanghai"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("1/2 8pm", "{} 8pm"), ("tomorrow 8:30", "tomorrow {}"), ("8pm CST", "8pm {}")],
)
@pytest.mark.parametrize("locale", phrasings())
def test_each_answer_that_a_question_offers_is_read(typed, answer, locale):
    with pytest.raises((refusals.TimeRefusal, UnclearZone)) as asked:
        when.read_start(typed, FRIDAY_NOON, ZONE, "en-US")
    offered = wording(asked.value).split("`")[1::2]
    moments = {when.read_start(answer.format(o), FRIDAY_NOON, ZONE, locale) for o in offered}
    assert len(moments) == len(offered) > 1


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
