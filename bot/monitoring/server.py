"""The HTTP server for /healthz and /metrics."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.app import GameNight
from bot.monitoring.health import Health
from bot.monitoring.metrics import Metrics
from bot.settings import SetupError


def _application(bot: GameNight, metrics: Metrics) -> web.Application:
    health = Health(bot)

    async def healthz(_request: web.Request) -> web.Response:
        parts = {"gateway": health.gateway_is_up, "database": await health.database_is_up()}
        report = {part: "ok" if is_up else "down" for part, is_up in parts.items()}
        return web.json_response(report, status=200 if all(parts.values()) else 503)

    async def scrape(_request: web.Request) -> web.Response:
        await metrics.count_matches(bot)
        body = generate_latest(metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/healthz", healthz), web.get("/metrics", scrape)])
    return application


@asynccontextmanager
async def serving(bot: GameNight, metrics: Metrics, host: str, port: int) -> AsyncIterator[None]:
    metrics.watch(bot)
    runner = web.AppRunner(_application(bot, metrics), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            advice = "Set GAMENIGHT_HTTP to a free address."
            raise SetupError(
                f"Cannot listen on {host}:{port}: {error.strerror}. {advice}"
            ) from None
        yield
    finally:
        await runner.cleanup()
