"""Keeps the bot's requests inside Discord's limits, retries by discord.py included."""

import aiohttp
from aiolimiter import AsyncLimiter

_BURST, _BURST_SECONDS = 5, 1 / 7
"""At most 40 requests in any second, which leaves room for some to arrive bunched."""
_EXEMPT = ("/interactions/", "/webhooks/")


def governing(watcher: aiohttp.TraceConfig | None) -> aiohttp.TraceConfig:
    """A client takes only one set of hooks, so it also has those that hear how requests end."""
    trace, limiter = aiohttp.TraceConfig(), AsyncLimiter(_BURST, _BURST_SECONDS)
    if watcher:
        trace.on_request_end.extend(watcher.on_request_end)
        trace.on_request_exception.extend(watcher.on_request_exception)

    async def pace(
        _session: object, _context: object, call: aiohttp.TraceRequestStartParams
    ) -> None:
        path = call.url.raw_path
        if "/api/v" in path and not any(route in path for route in _EXEMPT):
            await limiter.acquire()

    trace.on_request_start.append(pace)
    return trace
