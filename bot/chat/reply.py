"""The answer to one interaction, which Discord wants within three seconds."""

import asyncio
import logging
from typing import Self

import discord

from bot.chat.arrival import Arrival, arrival_of
from bot.chat.payload import COMPONENTS_V2, SEND_FAILURES, delivering, for_edit, for_send
from bot.ui.outlets import Posted, Undeliverable
from bot.ui.screen import Screen
from bot.ui.words import _

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5


class InteractionReply:
    """Defers by itself if the answer is slow, and hides from callers whether it has.

    A file always follows a deferral, since an upload may take longer than the three seconds.
    """

    def __init__(self, arrival: Arrival, interaction: discord.Interaction | None = None) -> None:
        self._arrival, self._interaction = arrival, interaction
        self.caller, self.may_attach = arrival.caller, arrival.may_attach
        self._message = arrival.data.get("message") or {}
        self.tapped = int(self._message["id"]) if self._message else None
        self._is_updated = False
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        self._loading = False
        self._private = False
        self._follow_up: int | None = None

    @classmethod
    def to(cls, interaction: discord.Interaction) -> Self:
        if "reply" not in interaction.extras:
            interaction.extras["reply"] = cls(arrival_of(interaction), interaction)
        reply: Self = interaction.extras["reply"]
        return reply

    @property
    def interaction(self) -> discord.Interaction:
        """Made on first use, which spares a plain move a tenth of its cost."""
        made = self._interaction = self._interaction or self._arrival.interaction()
        if self._is_updated:
            made.response._response_type = discord.InteractionResponseType.message_update
        return made

    @property
    def tapped_files(self) -> list[str]:
        return [file["filename"] for file in self._message.get("attachments", ())]

    @property
    def tapped_in_private(self) -> bool:
        return bool(self._message.get("flags", 0) & discord.MessageFlags.ephemeral.flag)

    @property
    def is_private(self) -> bool:
        return self._loading

    def expect_private(self) -> None:
        self._private = True

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=self._private)
        except SEND_FAILURES as error:
            log.warning("Could not defer an interaction: %s", error)
        else:
            self._loading = self._private or self.tapped is None

    async def _unanswered(self) -> bool:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        made = self._interaction
        return not (self._is_updated or (made and made.response.is_done()))

    async def acknowledge(self) -> None:
        """Answer a tap with no change at all."""
        if await self._unanswered():
            await self._defer()

    async def private(self, screen: Screen | str) -> None:
        screen = Screen(screen) if isinstance(screen, str) else screen
        with delivering():
            try:
                await self._send_private(screen)
            except discord.HTTPException as error:
                if screen.file is None or error.status not in (403, 413):
                    raise
                why = _("Discord did not take my file. A manager can let me **Attach Files** here.")
                await self._send_private(Screen(why))

    async def _send_private(self, screen: Screen) -> None:
        response = self.interaction.response
        if await self._unanswered():
            if screen.file is None:
                await response.send_message(ephemeral=True, **for_send(screen))
                return
            await response.defer(ephemeral=True, thinking=True)
            self._loading = True
        if self._loading:
            await self.interaction.edit_original_response(**for_edit(screen))
            self._loading = False
        else:
            await self.interaction.followup.send(ephemeral=True, **for_send(screen))

    async def post(self, screen: Screen) -> Posted:
        with delivering():
            return await self._post(screen)

    async def _post(self, screen: Screen) -> Posted:
        message: discord.Message
        if not await self._unanswered():
            if self._loading:  # The placeholder is private for good, so it cannot be the board.
                await self._send_private(Screen(_("Done.")))
            message = await self.interaction.followup.send(wait=True, **for_send(screen))
            self._follow_up = message.id
        elif screen.file:
            await self.interaction.response.defer(thinking=True)
            message = await self.interaction.edit_original_response(**for_edit(screen))
        else:
            sent = await self.interaction.response.send_message(**for_send(screen))
            message_id = sent.message_id or (await self.interaction.original_response()).id
            return Posted(message_id, sent.is_ephemeral())
        return Posted(message.id, message.flags.ephemeral)

    async def update(self, screen: Screen) -> None:
        if self._follow_up is None and self._message.get("flags", 0) & COMPONENTS_V2:
            screen.roomy = True
        with delivering():
            is_first = await self._unanswered()
            if is_first and not screen.keeps_file:
                await self._update_directly(screen)
                return
            tapped = self.interaction.message
            edit = for_edit(screen, tapped.attachments if tapped else ())
            if is_first:
                await self.interaction.response.edit_message(**edit)
            elif self._follow_up is not None:
                await self.interaction.followup.edit_message(self._follow_up, **edit)
            else:
                await self.interaction.edit_original_response(**edit)

    async def _update_directly(self, screen: Screen) -> None:
        await self._arrival.callbacks.answer(self._arrival.data, screen)
        self._is_updated = True
        if screen.file:
            await self._arrival.callbacks.edit(self._arrival.data, screen)

    async def revise_private(self, screen: Screen) -> None:
        tapped = self.interaction.message
        if not self._private and not (tapped and tapped.flags.ephemeral):
            raise Undeliverable("the first answer was public")
        with delivering():
            await self.interaction.edit_original_response(**for_edit(screen))

    def close(self) -> None:
        self._timer.cancel()
        if self._interaction:
            self._interaction.extras.pop("reply", None)
