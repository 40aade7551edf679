"""Time zones, as people type them."""

import asyncio
from functools import cache
from zoneinfo import available_timezones


@cache
def _zones() -> list[str]:
    """It reads a file for each, so call it in a thread."""
    return sorted(available_timezones() - {"localtime", "Factory"})


def _spelt(typed: str) -> str:
    return "_".join(typed.lower().split())


async def zones_like(typed: str) -> list[str]:
    """One that is spelt just so comes first, then one whose city is."""
    wanted = _spelt(typed)
    found = [zone for zone in await asyncio.to_thread(_zones) if wanted in zone.lower()]
    return sorted(found, key=lambda z: (z.lower() != wanted, not z.lower().endswith(f"/{wanted}")))


async def zone_named(typed: str) -> str | None:
    """By its whole name, or by its city's."""
    zone = next(iter(await zones_like(typed)), "")
    return zone if zone and _spelt(typed) in (zone.lower(), zone.lower().split("/")[-1]) else None
