"""Serves the loopback Discord on a free port of 127.0.0.1."""

import json
from collections.abc import Iterable
from functools import partial
from typing import Any, Self

from aiohttp import web

from bot.demo.loopback import payloads
from bot.demo.loopback.refusals import Refused
from bot.demo.loopback.routes import Route, Routes
from bot.demo.loopback.world import World

TOKEN = "loopback.token.never-logged"
API = "/api/v10"


def _json(body: object, status: int = 200, **headers: str) -> web.Response:
    headers |= {"Content-Type": "application/json"}  # discord.py takes no charset after it.
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def needs_bot_token(request: web.Request) -> bool:
    """The routes of an interaction have a token of their own, in the path."""
    return "token" not in request.match_info


class Loopback(World):
    def __init__(self, guilds: Iterable[int] = (payloads.GUILD,), root: str = "") -> None:
        """Every path starts with `root`, so a secret one keeps other local programs out."""
        super().__init__(guilds)
        self._root = root

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=2 * payloads.LARGEST_UPLOAD)
        app.router.add_get(self._root or "/", self.gateway.serve)
        app.router.add_get(self._root + "/files/{file}/{name}", self._file)
        for method, path, route in Routes(self).table():
            app.router.add_route(method, self._root + API + path, partial(self._handle, route))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway.url = f"ws://{self.address}{self._root}"
        self.files_url = f"http://{self.address}{self._root}/files"
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    @property
    def settings(self) -> dict[str, str]:
        return {
            "DISCORD_TOKEN": TOKEN,
            "GAMENIGHT_API_URL": f"http://{self.address}{self._root}{API}",
            "GAMENIGHT_GATEWAY_URL": self.gateway.url,
        }

    async def _file(self, request: web.Request) -> web.Response:
        return web.Response(body=self.files[request.match_info["file"]])

    async def _handle(self, route: Route, request: web.Request) -> web.Response:
        try:
            return await self._respond(route, request)
        except Refused as no:
            reply = {"message": str(no), "code": no.code, "retry_after": no.retry_after}
            return _json(reply, no.status, Via="1.1 loopback")
        except ConnectionError:  # The bot was killed in the middle of a request.
            return web.Response(status=400)

    async def _respond(self, route: Route, request: web.Request) -> web.Response:
        body = await self._read_body(request)
        self._authorize(request)
        return self._run(route, request, body)

    async def _read_body(self, request: web.Request) -> Any:
        if request.content_type != "multipart/form-data":
            return await request.json() if request.can_read_body else None
        form = await request.post()
        body = json.loads(str(form["payload_json"]))
        message = body.get("data", body)
        named = {str(file["id"]): file for file in message.get("attachments", ())}
        for field, part in form.items():
            if isinstance(part, web.FileField):
                index = field.removeprefix("files[").removesuffix("]")
                named[index] = named.get(index, {}) | self.upload(part.filename, part.file.read())
        message["attachments"] = list(named.values())
        return body

    def _authorize(self, request: web.Request) -> None:
        if needs_bot_token(request) and request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refused(401, 0)

    def _run(self, route: Route, request: web.Request, body: Any) -> web.Response:
        reply = route(request.match_info, body)
        is_unwanted = request.path.endswith("/callback") and "with_response" not in request.query
        return web.Response(status=204) if reply is None or is_unwanted else _json(reply)
