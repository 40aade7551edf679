"""The page's HTTP server: its files, the sign-in and the socket."""

import asyncio
import gzip
import hashlib
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from bot.core.allowances import TooOften
from bot.core.timing import MINUTE
from bot.db import StoreError
from bot.settings import SetupError, WebSettings
from bot.ui.refusal import Refusal, wording
from bot.ui.words import speaking
from bot.web.access import limits
from bot.web.access.model import SIGN_IN_LIFE
from bot.web.live.hub import Hub
from bot.web.screens import page_words
from rules.record import LARGEST_FILE

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_PATIENCE = 10
"""Seconds for a request's body to arrive, and for which an idle connection is kept."""
_PATIENCE_FOR_A_FILE, _HEARTBEAT = 30, 30


def _keep_private(record: logging.LogRecord) -> bool:
    """aiohttp names whoever asked, and quotes a malformed request, cookies and all."""
    record.msg, record.args = "A request to the page failed", ()
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


log = logging.getLogger(__name__)
log.addFilter(_keep_private)


class _File(NamedTuple):
    kind: str
    data: bytes
    zipped: bytes
    etag: str


def _read_files() -> dict[str, _File]:
    found = {}
    for file in (files("bot.web") / "static").iterdir():
        if kind := _TYPES.get(PurePath(file.name).suffix):
            data = file.read_bytes()
            etag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
            found[file.name] = _File(kind, data, gzip.compress(data), etag)
    return found


def _headers(settings: WebSettings) -> dict[str, str]:
    sources = {
        "default-src": "'none'",
        "script-src": "'self'",
        "style-src": "'self'",
        "img-src": "'self' data:",
        # In older Safari, 'self' does not cover a socket.
        "connect-src": f"'self' ws{settings.url.removeprefix('http')}",
        "base-uri": "'none'",
        "form-action": "'none'",
        "frame-ancestors": settings.framed_by or "'none'",
        "require-trusted-types-for": "'script'",
    }
    headers = {
        "Content-Security-Policy": "; ".join(map(" ".join, sources.items())),
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex",
        "Cache-Control": "no-cache",
    }
    return headers | (
        {"Strict-Transport-Security": "max-age=15552000"} if settings.is_secure else {}
    )


async def _body(request: web.Request, seconds: float, most: int) -> bytes:
    """Of one that is too long, only one byte too many."""
    try:
        return await asyncio.wait_for(request.content.readexactly(most + 1), seconds)
    except asyncio.IncompleteReadError as whole:
        return whole.partial
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise web.HTTPBadRequest from None


class _Site:
    def __init__(self, hub: Hub, settings: WebSettings) -> None:
        self._hub, self._settings = hub, settings
        self._files, self._headers = _read_files(), _headers(settings)
        # A cookie for each member, so that two can share a browser.
        self._cookie = "__Host-member-" if settings.is_secure else f"member-{settings.port}-"

    def application(self) -> web.Application:
        application = web.Application(
            middlewares=[self._guard], client_max_size=limits.LONGEST_SIGN_IN
        )
        application.on_response_prepare.append(self._add_headers)
        application.on_shutdown.append(lambda _application: self._hub.close())
        application.add_routes(
            [
                web.post("/sign-in", self._sign_in),
                web.post("/saved-game", self._saved_game),
                web.get("/socket", self._socket),
                web.get("/words", self._words),
                web.get("/{name:[^/]*}", self._file),
            ]
        )
        return application

    async def _add_headers(self, _request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(self._headers)

    def _address(self, request: web.Request) -> int:
        forwarded = request.headers.getall(hdrs.X_FORWARDED_FOR, ())
        return limits.address_of(request.remote or "", forwarded, self._settings.proxies)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._hub.addresses.spend(self._address(request), limits.REQUESTS_OF_AN_ADDRESS)
            return await handler(request)
        except TooOften:
            raise web.HTTPTooManyRequests(headers={hdrs.RETRY_AFTER: str(MINUTE)}) from None
        except StoreError:
            raise web.HTTPServiceUnavailable from None

    def _require_own_origin(self, request: web.Request) -> None:
        if request.headers.get(hdrs.ORIGIN) != self._settings.url:
            raise web.HTTPForbidden

    async def _file(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info["name"] or "index.html")
        if file is None:
            raise web.HTTPNotFound
        headers: dict[str, str] = {hdrs.ETAG: file.etag, hdrs.VARY: hdrs.ACCEPT_ENCODING}
        if request.headers.get(hdrs.IF_NONE_MATCH) == file.etag:
            raise web.HTTPNotModified(headers=headers)
        body = file.data
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers[hdrs.CONTENT_ENCODING] = file.zipped, "gzip"
        return web.Response(body=body, headers=headers, content_type=file.kind, charset="utf-8")

    async def _words(self, request: web.Request) -> web.Response:
        """For someone who is not signed in, so only their browser can say which language."""
        catalogues, locale = (
            self._hub.services.languages.catalogues,
            request.query.get("locale", ""),
        )
        with speaking(await catalogues.language(locale)):
            return web.json_response(
                {"language": catalogues.code_for(locale), "words": page_words()}
            )

    async def _sign_in(self, request: web.Request) -> web.Response:
        """The body is the link's secret."""
        self._require_own_origin(request)
        self._hub.addresses.spend(self._address(request), limits.SIGN_INS_OF_AN_ADDRESS)
        try:
            link = await asyncio.wait_for(request.read(), _PATIENCE)
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise web.HTTPBadRequest from None
        redeemed = await self._hub.sign_ins.redeem(link.decode(errors="replace"))
        if redeemed is None:
            raise web.HTTPGone
        user_id, secret = redeemed
        response = web.json_response({"member": str(user_id)})
        response.set_cookie(
            f"{self._cookie}{user_id}",
            secret,
            max_age=SIGN_IN_LIFE,
            httponly=True,
            samesite="strict",
            secure=self._settings.is_secure,
        )
        return response

    def _secret(self, request: web.Request) -> str:
        """`member` says which cookie is meant. Without it, the newest is."""
        if member := request.query.get("member"):
            return request.cookies.get(self._cookie + member, "")
        ours = [value for name, value in request.cookies.items() if name.startswith(self._cookie)]
        return "".join(ours[-1:])

    async def _saved_game(self, request: web.Request) -> web.Response:
        """The body is a file for the analysis board, and the answer a frame."""
        self._require_own_origin(request)
        hub = self._hub
        if (sign_in := await hub.sign_ins.find(self._secret(request))) is None:
            raise web.HTTPForbidden
        user_id = sign_in.caller.user_id
        with speaking(await hub.services.languages.catalogues.language(sign_in.caller.locale)):
            try:
                hub.services.allowances.spend(user_id, limits.FILES_OF_A_MEMBER)
                data = await _body(request, _PATIENCE_FOR_A_FILE, LARGEST_FILE)
                return web.json_response(await hub.analysis.open_file(user_id, data))
            except Refusal as refusal:
                return web.json_response({"type": "notice", "text": wording(refusal)})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        self._require_own_origin(request)
        if hdrs.SEC_WEBSOCKET_PROTOCOL in request.headers:
            raise web.HTTPBadRequest  # The page names none, and aiohttp would log the address.
        # Compression would cost each socket more memory than all else, and each frame its time.
        socket = web.WebSocketResponse(
            timeout=1,
            heartbeat=_HEARTBEAT,
            autoping=False,  # So that these frames count towards the limits too.
            compress=False,
            max_msg_size=limits.LONGEST_FRAME,
        )
        await socket.prepare(request)
        await self._hub.serve(
            socket, request.transport, self._secret(request), self._address(request)
        )
        return socket


@asynccontextmanager
async def serving(hub: Hub, settings: WebSettings) -> AsyncIterator[None]:
    application = _Site(hub, settings).application()
    runner = web.AppRunner(
        application, logger=log, access_log=None, shutdown_timeout=2, keepalive_timeout=_PATIENCE
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
        except OSError as error:
            raise SetupError(
                f"Cannot listen on {settings.host}:{settings.port}: {error.strerror}. "
                "Set GAMENIGHT_WEB to a free address."
            ) from None
        yield
    finally:
        await runner.cleanup()
