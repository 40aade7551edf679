"""Serves the page, and talks to it over a WebSocket."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

from bot.demo.actions import perform
from bot.demo.loopback.payloads import LARGEST_UPLOAD, Json
from bot.demo.scene import Scene
from bot.settings import SetupError

_WRONG_PASSWORD = 4001
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class _Website:
    def __init__(self, scene: Scene) -> None:
        self.password = secrets.token_urlsafe(16)
        self._scene = scene
        self._assets = {
            asset.name: asset.read_bytes()
            for asset in files("bot.demo").joinpath("page").iterdir()
            if PurePath(asset.name).suffix in _TYPES
        }

    def _is_password(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self.password.encode())

    async def asset(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._assets:
            raise web.HTTPNotFound
        kind, headers = _TYPES[PurePath(name).suffix], _GUARDS | {"Cache-Control": "no-cache"}
        if self._scene.boards_url:
            headers["Content-Security-Policy"] += f"; frame-src {self._scene.boards_url}"
        return web.Response(
            body=self._assets[name], content_type=kind, charset="utf-8", headers=headers
        )

    async def file(self, request: web.Request) -> web.Response:
        data = self._scene.discord.files.get(request.match_info["id"])
        if data is None or not self._is_password(request.match_info["password"]):
            raise web.HTTPNotFound
        return web.Response(
            body=data, headers=_GUARDS | {"Cache-Control": "private, max-age=86400"}
        )

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=2 * LARGEST_UPLOAD, compress=False)
        await socket.prepare(request)
        if not self._is_password(request.query.get("password", "")):
            await socket.close(code=_WRONG_PASSWORD)
            return socket
        with self._scene.watching() as news:
            async with asyncio.TaskGroup() as tasks:
                telling = tasks.create_task(_tell(socket, news))
                async for frame in socket:
                    # Each on its own, so that a slow answer holds up no other.
                    tasks.create_task(self._act(frame.data, news))
                telling.cancel()
        return socket

    async def _act(self, frame: str, news: asyncio.Queue[Json]) -> None:
        with suppress(TypeError, ValueError, KeyError):  # With no number, there is nobody to tell.
            action = json.loads(frame)
            news.put_nowait({"done": action["number"]} | await perform(self._scene, action))


async def _tell(socket: web.WebSocketResponse, news: asyncio.Queue[Json]) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_json(await news.get())


@asynccontextmanager
async def serving(scene: Scene, port: int = 0) -> AsyncIterator[str]:
    """Gives the page's address, with its password after the `#`."""
    website, app = _Website(scene), web.Application()
    app.router.add_get("/socket", website.socket)
    app.router.add_get("/files/{password}/{id}", website.file)
    app.router.add_get("/", website.asset)
    app.router.add_get("/{name}", website.asset)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError:
            advice = "choose another with --port"
            raise SetupError(f"Port {port} is in use or not allowed: {advice}.") from None
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/#{website.password}"
    finally:
        await runner.cleanup()
