"""The requests that a move makes, by the shortest way through discord.py.

Its own calls ask for the message back and parse it, and need an `Interaction` to be made first.
"""

from typing import Any

import aiohttp
import discord
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.chat.payload import as_update, for_edit
from bot.ui.screen import Screen

_PATH = "/interactions/{webhook_id}/{webhook_token}/callback"
_DEFERRAL = {"type": discord.InteractionResponseType.deferred_message_update.value}


async def _in_one_piece(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """aiohttp would write a form in eight pieces, each with a system call of its own."""
    if form := request.body:
        await request.update_body(await form.as_bytes())
    return await send(request)


class Callbacks:
    """Discord's limits leave these alone, so they have a session without the hooks that pace."""

    def __init__(self, traces: list[aiohttp.TraceConfig]) -> None:
        self._traces = traces
        self._sessions: dict[bool, aiohttp.ClientSession] = {}

    def _session(self, uploads: bool) -> aiohttp.ClientSession:
        if uploads not in self._sessions:
            self._sessions[uploads] = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                trace_configs=self._traces,
                middlewares=[_in_one_piece] if uploads else (),
            )
        return self._sessions[uploads]

    async def answer(self, tap: Any, screen: Screen) -> None:
        """A screen with a file is only promised, since its upload may take too long."""
        route = Route("POST", _PATH, webhook_id=int(tap["id"]), webhook_token=tap["token"])
        payload = _DEFERRAL if screen.file else as_update(screen)
        await async_context.get().request(route, self._session(uploads=False), payload=payload)

    async def edit(self, tap: Any, screen: Screen) -> None:
        with handle_message_parameters(**for_edit(screen)) as parts:
            await async_context.get().edit_original_interaction_response(
                int(tap["application_id"]),
                tap["token"],
                session=self._session(uploads=True),
                payload=parts.payload,
                multipart=parts.multipart,
                files=parts.files,
            )

    async def close(self) -> None:
        for session in self._sessions.values():
            await session.close()
