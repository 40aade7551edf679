import tomllib
from importlib.resources import files
from zoneinfo import available_timezones

import pytest

from bot.ui.refusal import wording
from bot.ui.zones import UnclearZone, zone_label, zone_named, zones_like, zones_meant


@pytest.mark.parametrize(
    ("typed", "zone"),
    {
        "GMT+2": "Etc/GMT-2",
        "utc − 03:00": "Etc/GMT+3",
        "ＵＴＣ＋９": "Etc/GMT-9",
        "+5:30": "Asia/Kolkata",
        "UTC+0": "UTC",
        "EST": "America/New_York",
        "pacific": "America/Los_Angeles",
        "MESZ": "Europe/Berlin",
        "São Paulo": "America/Sao_Paulo",
        "europe / paris": "Europe/Paris",
        "US/Eastern": "US/Eastern",
        "Москва": "Europe/Moscow",
        "Warszawa": "Europe/Warsaw",
        "東京": "Asia/Tokyo",
        **dict.fromkeys(["Mars", "east", "west", "UTC+15", "UTC+2:10", "../etc", ""]),
    }.items(),
)
async def test_a_zone_is_the_one_that_people_mean(typed, zone):
    assert await zone_named(typed) == zone


@pytest.mark.parametrize("typed", ["CST", "IST", "MST", "GMT", "Etc/GMT+2", "Córdoba", "Samoa"])
async def test_a_name_with_several_meanings_is_asked_about_and_each_answer_is_taken(typed):
    with pytest.raises(UnclearZone) as asked:
        await zone_named(typed)
    offered = wording(asked.value).split("`")[1::2]
    assert [await zone_named(answer) for answer in offered] == asked.value.zones
    assert (await zones_like(typed))[: len(offered)] == offered


async def test_no_suggestion_is_a_trap():
    assert await zones_like("GMT+2") == ["UTC+2"]
    assert (await zones_like("EST"))[0] == "America/New_York"
    for zone in await zones_like(""):
        assert "/" in zone and not zone.startswith("Etc/")
        assert zones_meant(zone) == [zone]


def test_a_zone_that_was_stored_as_an_offset_is_shown_with_its_true_sign():
    assert zone_label("Etc/GMT+2") == "UTC-2"
    assert zone_label("Europe/Paris") == "Europe/Paris"


def test_every_name_leads_to_a_real_zone():
    table = tomllib.loads(files("bot.ui").joinpath("zone_names.toml").read_text("utf-8"))
    assert set(table) <= available_timezones()
