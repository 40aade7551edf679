"""The answer to one interaction, which Discord wants within three seconds."""

import asyncio
import logging
from typing import Self

import discord

from bot.chat.callers import bots_permissions, caller_of
from bot.chat.failures import SEND_FAILURES, delivering
from bot.chat.naming import Naming
from bot.chat.payload import file_of, for_edit, for_send, named_in
from bot.ui.outlets import Posted, Undeliverable
from bot.ui.screen import Screen
from bot.ui.words import _

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5


class InteractionReply:
    """Defers by itself if the answer is slow, and hides from callers whether it has.

    A file always follows a deferral, since an upload may take longer than the three seconds.
    """

    def __init__(self, interaction: discord.Interaction, naming: Naming) -> None:
        self._interaction, self._naming = interaction, naming
        self.caller = caller_of(interaction)
        self.may_attach = bots_permissions(interaction).attach_files
        self.largest_file = interaction.filesize_limit
        self.tapped = interaction.message.id if interaction.message else None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        self._loading = False
        self._private = False
        self._posted: int | None = None
        self._follow_up: int | None = None
        interaction.extras["reply"] = self

    @classmethod
    def to(cls, interaction: discord.Interaction) -> Self:
        """The reply that the router has opened for a command."""
        reply: Self = interaction.extras["reply"]
        return reply

    @property
    def tapped_files(self) -> list[str]:
        file = file_of(self._interaction.message)
        return [file.filename] if file else []

    @property
    def tapped_in_private(self) -> bool:
        tapped = self._interaction.message
        return bool(tapped and tapped.flags.ephemeral)

    @property
    def is_private(self) -> bool:
        return self._loading

    def expect_private(self) -> None:
        self._private = True

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            await self._interaction.response.defer(ephemeral=True, thinking=self._private)
        except SEND_FAILURES as error:
            log.warning("Could not defer an interaction: %s", error)
        else:
            self._loading = self._private or self.tapped is None

    async def _unanswered(self) -> bool:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return not self._interaction.response.is_done()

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
        # It can ping nobody but its reader, whose own name their client knows.
        allowed = [u for u in named_in(screen) if u != self.caller.user_id or u in screen.pings]
        interaction = self._interaction
        if await self._unanswered():
            if screen.file is None:
                await interaction.response.send_message(ephemeral=True, **for_send(screen, allowed))
                return
            await interaction.response.defer(ephemeral=True, thinking=True)
            self._loading = True
        if self._loading:
            await interaction.edit_original_response(**for_edit(screen, allowed=allowed))
            self._loading = False
        else:
            await interaction.followup.send(ephemeral=True, **for_send(screen, allowed))

    async def post(self, screen: Screen) -> Posted:
        with delivering():
            if screen.file and screen.pings and await self._unanswered():
                await self._defer()  # An upload must wait, and only a new message surely pings.
            if await self._unanswered():
                return await self._post_as_response(screen)
            return await self._post_as_follow_up(screen)

    async def _post_as_response(self, screen: Screen) -> Posted:
        interaction, message = self._interaction, None
        if screen.file:
            await interaction.response.defer(thinking=True)
            # Discord does not promise that a deferred reply's first edit pings nobody.
            message = await interaction.edit_original_response(**for_edit(screen, allowed=()))
            posted = Posted(message.id, message.flags.ephemeral)
        else:
            sent = await interaction.response.send_message(**for_send(screen, screen.pings))
            message_id = sent.message_id or (await interaction.original_response()).id
            posted = Posted(message_id, sent.is_ephemeral())
        self._posted = posted.message_id
        self._naming.follow(self._posted, screen, interaction.edit_original_response, message)
        return posted

    async def _post_as_follow_up(self, screen: Screen) -> Posted:
        if self._loading:  # The placeholder is private for good, so it cannot be the board.
            await self._send_private(Screen(_("Done.")))
        message: discord.WebhookMessage = await self._interaction.followup.send(
            wait=True, **for_send(screen, screen.pings)
        )
        self._posted = self._follow_up = message.id
        self._naming.follow(message.id, screen, message.edit, message)
        return Posted(message.id, message.flags.ephemeral)

    async def update(self, screen: Screen) -> None:
        interaction, tapped = self._interaction, self._interaction.message
        if self._follow_up is None and tapped and tapped.flags.components_v2:
            screen.roomy = True
        edit = for_edit(screen, tapped)
        await self._naming.finished(self._posted or self.tapped)
        with delivering():
            if await self._unanswered():
                if screen.file is None:
                    await interaction.response.edit_message(**edit)
                    return
                await interaction.response.defer()
            if self._follow_up is None:
                await interaction.edit_original_response(**edit)
            else:
                await interaction.followup.edit_message(self._follow_up, **edit)

    async def revise_private(self, screen: Screen) -> None:
        if not self._private and not self.tapped_in_private:
            raise Undeliverable("the first answer was public")
        with delivering():
            await self._interaction.edit_original_response(**for_edit(screen))

    def close(self) -> None:
        self._timer.cancel()
        self._interaction.extras.pop("reply", None)
