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


class Callbacks:
    """Discord's limits leave these alone, so they have a session without the hooks that pace."""

    def __init__(self, traces: list[aiohttp.TraceConfig]) -> None:
        self._traces = traces
        self._opened: aiohttp.ClientSession | None = None

    @property
    def _session(self) -> aiohttp.ClientSession:
        self._opened = self._opened or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            trace_configs=self._traces,
        )
        return self._opened

    async def answer(self, tap: Any, screen: Screen) -> None:
        """A screen with a file is only promised, since its upload may take too long."""
        route = Route("POST", _PATH, webhook_id=int(tap["id"]), webhook_token=tap["token"])
        payload = _DEFERRAL if screen.file else as_update(screen)
        await async_context.get().request(route, self._session, payload=payload)

    async def edit(self, tap: Any, screen: Screen) -> None:
        with handle_message_parameters(**for_edit(screen)) as parts:
            await async_context.get().edit_original_interaction_response(
                int(tap["application_id"]),
                tap["token"],
                session=self._session,
                payload=parts.payload,
                multipart=parts.multipart,
                files=parts.files,
            )

    async def close(self) -> None:
        if self._opened:
            await self._opened.close()
