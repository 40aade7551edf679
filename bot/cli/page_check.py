"""Whether the address that members open leads to the page, and lets its socket through."""

import asyncio
from contextlib import suppress

import aiohttp
from yarl import URL

from bot.cli.healthcheck import own_address
from bot.cli.portal import Finding
from bot.settings import WebSettings, is_loopback
from bot.web.live.tab import Farewell

_PATIENCE = 8


async def findings(web: WebSettings) -> list[Finding]:
    return [await _address(web), *_advice(web)]


async def _address(web: WebSettings) -> Finding:
    if (fault := await _fault(web)) is None:
        return Finding("ok", "page", f"{web.url} serves it, and its socket")
    if await _is_listening(web):
        return Finding("FAIL", "page", fault)
    where = f"{web.host}:{web.port}"
    return Finding("note", "page", f"no bot listens on {where}. Start it, and check again")


async def _fault(web: WebSettings) -> str | None:
    lead_it = f"Have it lead to {web.host}:{web.port}"
    try:
        async with asyncio.timeout(_PATIENCE), aiohttp.ClientSession() as http:
            async with http.get(f"{web.url}/main.js", allow_redirects=False) as answer:
                if answer.status != 200 or answer.content_type != "text/javascript":
                    return f"{web.url} answers {answer.status}, but not with the page. {lead_it}"
            async with http.ws_connect(f"{web.url}/socket", origin=web.url) as socket:
                await socket.receive()
            if socket.close_code != Farewell.SIGNED_OUT:
                return f"{web.url} cuts the page's socket short. Let the proxy pass WebSockets on"
    except aiohttp.WSServerHandshakeError as error:
        if error.status == 403:
            return f"the bot behind {web.url} has another GAMENIGHT_WEB_URL. Restart it with this"
        return f"{web.url} refuses the page's socket. Let the proxy pass WebSockets on"
    except aiohttp.ClientSSLError:
        return f"{web.url} has no certificate that a browser would trust. See the proxy's log"
    except (aiohttp.ClientError, TimeoutError):
        return f"{web.url} cannot be reached from here. Check its DNS record, firewall and proxy"
    return None


async def _is_listening(web: WebSettings) -> bool:
    with suppress(OSError):
        async with asyncio.timeout(_PATIENCE):
            _reader, writer = await asyncio.open_connection(own_address(web.host), web.port)
        writer.close()
        return True
    return False


def _advice(web: WebSettings) -> list[Finding]:
    if web.is_secure and not web.proxies:
        text = "all members share one address's limits. Name the proxy in GAMENIGHT_WEB_PROXIES"
        return [Finding("note", "proxy", text)]
    if is_loopback(URL(web.url).host or ""):
        return [Finding("note", "page's reach", "only this computer can open it")]
    if not web.is_secure:
        return [Finding("note", "https", "without it, whoever is on the way can take a sign-in")]
    return []
