"""Makes a new message show the names of members whom it must not ping.

Discord has one list, `allowed_mentions`, for whom a message pings and for whose names it carries.
A member who is not on it can show as "@unknown-user". The `silent` flag does not part the two,
since it still marks the mention as unread. But an edit pings nobody. So a new public message
allows only `Screen.pings`, and is then edited to allow everyone whom it names.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import discord

from bot.chat.failures import SEND_FAILURES
from bot.chat.payload import for_edit, named_in
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

_Edit = Callable[..., Awaitable[object]]


class Naming:
    def __init__(self) -> None:
        self._edits: dict[int, asyncio.Task[None]] = {}

    def follow(
        self, message_id: int, screen: Screen, edit: _Edit, sent: discord.Message | None
    ) -> None:
        """The edit runs in the background, so play does not wait for it. `sent` has the file."""
        if set(named_in(screen)) - set(screen.pings) and message_id not in self._edits:
            same = for_edit(replace(screen, keeps_file=True), sent)
            self._edits[message_id] = asyncio.create_task(self._edit(message_id, edit, same))

    async def _edit(self, message_id: int, edit: _Edit, arguments: dict[str, Any]) -> None:
        try:
            await edit(**arguments)
        except SEND_FAILURES as error:
            log.info("Message %d may lack names until its next edit: %s", message_id, error)
        finally:
            del self._edits[message_id]

    async def finished(self, message_id: int | None) -> None:
        """Any other edit of the message waits for this, or the old screen might land on it."""
        if message_id in self._edits:
            await asyncio.wait([self._edits[message_id]])

    @property
    def tasks(self) -> list[asyncio.Task[None]]:
        return list(self._edits.values())
