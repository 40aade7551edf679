"""Time zones, as people type them."""

import asyncio
import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from bot.ui.catalogues import Catalogues
from bot.ui.refusal import Refusal, wording
from bot.ui.spelling import folded
from bot.ui.words import _, listed

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?([0-9]{2}))?")
_BACKWARDS = re.compile(r"(?i)etc/gmt([+-])([1-9][0-9]?)")
"""The time zone database counts westwards: its Etc/GMT+2 is two hours behind UTC."""
_PART_HOURS = {
    "-9:30": "Pacific/Marquesas",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
}
"""The database has whole hours only, so these are places that keep the offset all year."""
_OTHER_SIGN = {"+": "-", "-": "+"}
_PLACE = re.compile(r"(?!Etc|US|Canada|Brazil|Chile|Mexico)\w+/(?!(North|South|West|Victoria)$).+")
"""Not the old names for regions, such as Brazil/East, whose last word says nothing alone."""


class UnclearZone(Refusal):
    zones: list[str]


@wording.register
def _unclear(refusal: UnclearZone) -> str:
    return _(
        "People mean different time zones by that. Write the one that you mean: {choices}.",
        choices=listed(f"`{zone_label(zone)}`" for zone in refusal.zones),
    )


def zone_label(zone: str) -> str:
    """To show to a member. A fixed offset is written as people write it."""
    found = _BACKWARDS.fullmatch(zone)
    return f"UTC{_OTHER_SIGN[found[1]]}{found[2]}" if found else zone


async def zone_named(typed: str) -> str | None:
    """A key for `ZoneInfo`, or None. A name that several zones share is refused."""
    zones = await asyncio.to_thread(zones_meant, typed, Catalogues().codes)
    if len(zones) > 1:
        raise UnclearZone(zones)
    return zones[0] if zones else None


async def zones_like(typed: str) -> list[str]:
    """What it could mean comes first, then the places that contain it."""
    # English alone for a half-typed English name, which spares loading the other languages.
    places = [zone for zone in _zones() if _PLACE.match(zone) and _spelt(typed) in _spelt(zone)]
    meant = await asyncio.to_thread(zones_meant, typed, [] if places else Catalogues().codes)
    return list(dict.fromkeys([*map(zone_label, meant), *places]))


def zones_meant(typed: str, languages: Iterable[str] = ()) -> list[str]:
    """By name, abbreviation, offset or city. A city may also be in one of the languages."""
    name = _spelt(typed)
    if backwards := _BACKWARDS.fullmatch(name):
        return [zone for sign in "+-" for zone in _at_offset(sign, int(backwards[2]), 0)]
    if offset := _OFFSET.fullmatch(name):
        return _at_offset(offset[1], int(offset[2]), int(offset[3] or 0))
    if zones := _names().get(name):
        return zones
    return next(([_cities(code)[name]] for code in languages if name in _cities(code)), [])


def _at_offset(sign: str, hours: int, minutes: int) -> list[str]:
    if minutes:
        zone = _PART_HOURS.get(f"{sign}{hours}:{minutes}")
    else:
        zone = f"Etc/GMT{_OTHER_SIGN[sign]}{hours}" if hours else "UTC"
    return [zone] if zone and zone in _zones() else []


def _spelt(typed: str) -> str:
    return re.sub(" ?/ ?", "/", folded(typed.replace("_", " ")))


@cache
def _zones() -> list[str]:
    """tzdata's own list. `zoneinfo.available_timezones` would open a file for each."""
    return sorted({*files("tzdata").joinpath("zones").read_text("utf-8").split()} - {"Factory"})


@cache
def _names() -> dict[str, list[str]]:
    places = filter(_PLACE.match, reversed(_zones()))
    cities = {_spelt(zone.rpartition("/")[2]): [zone] for zone in places}
    usual: dict[str, list[str]] = {}
    table = tomllib.loads(files("bot.ui").joinpath("zone_names.toml").read_text("utf-8"))
    for zone, names in table.items():
        for name in names.split(","):
            usual.setdefault(_spelt(name), []).append(zone)
    return {_spelt(zone): [zone] for zone in _zones()} | cities | usual


@cache
def _cities(language: str) -> dict[str, str]:
    from babel import Locale  # Only a name that is not English needs it.

    return {
        _spelt(names["city"]): zone
        for zone, names in Locale.parse(language).time_zones.items()
        if "city" in names and zone in _zones()
    }
