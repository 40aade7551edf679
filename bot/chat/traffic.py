"""Keeps the bot's requests inside Discord's limits, retries by discord.py included."""

import aiohttp
from aiolimiter import AsyncLimiter

TOO_MANY_OLD_EDITS = 30046
_BURST, _BURST_SECONDS = 5, 1 / 7
"""At most 40 requests in any second, which leaves room for some to arrive bunched."""
_EXEMPT = ("/interactions/", "/webhooks/")


class TooOldToEdit(Exception):
    """Discord sends this as a 429, which discord.py would wait out and try five times."""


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

    async def inspect(
        _session: object, _context: object, call: aiohttp.TraceRequestEndParams
    ) -> None:
        answer = call.response
        if answer.status == 429 and "/channels/" in call.url.raw_path:
            refusal = await answer.json() if answer.content_type == "application/json" else {}
            if refusal.get("code") == TOO_MANY_OLD_EDITS:
                raise TooOldToEdit

    trace.on_request_start.append(pace)
    trace.on_request_end.append(inspect)
    return trace
