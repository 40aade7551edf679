"""The answer to one interaction, which Discord wants within three seconds."""

import asyncio
import logging
from typing import Self

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.chat.payload import SEND_FAILURES, as_update, delivering, for_edit, for_send
from bot.ui.caller import Caller, Permission
from bot.ui.outlets import Posted, Undeliverable
from bot.ui.screen import Screen
from bot.ui.words import _

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
_BY_THE_SERVER, _BY_A_USER = 0, 1


def is_installed(interaction: discord.Interaction) -> bool:
    """`is_user_integration` is true only for whoever installed the app, not for their opponent."""
    owners = interaction._integration_owners
    return _BY_THE_SERVER in owners or _BY_A_USER not in owners


def is_member(interaction: discord.Interaction) -> bool:
    """A server can add the commands alone, without the `bot` scope."""
    return interaction.client.get_guild(interaction.guild_id or 0) is not None


def _lacks(interaction: discord.Interaction, in_thread: bool) -> tuple[Permission, ...]:
    may = interaction.app_permissions
    if interaction.guild_id is None or may.administrator:
        return ()
    held = {Permission.VIEW_CHANNEL: may.view_channel}
    if in_thread:
        held[Permission.SEND_IN_THREADS] = may.send_messages_in_threads
    else:
        held[Permission.SEND_MESSAGES] = may.send_messages
    lacks = tuple(permission for permission, is_held in held.items() if not is_held)
    return (*lacks, Permission.MEMBERSHIP) if lacks and not is_member(interaction) else lacks


def caller_of(interaction: discord.Interaction) -> Caller:
    rights, may, channel = interaction.permissions, interaction.app_permissions, interaction.channel
    in_server = interaction.guild_id is not None
    manages = in_server and (rights.manage_guild or rights.administrator)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    lacks = _lacks(interaction, in_thread=parent_id is not None)
    threads = may.administrator or (may.create_public_threads and may.send_messages_in_threads)
    return Caller(
        user_id=interaction.user.id,
        guild_id=interaction.guild_id or 0,
        channel_id=interaction.channel_id or 0,
        moderates=manages or (in_server and rights.manage_messages),
        manages=manages,
        parent_id=parent_id,
        installed=is_installed(interaction),
        lacks=lacks,
        may_open_threads=threads and not lacks and isinstance(channel, discord.TextChannel),
        locale=interaction.locale.value,
        place_locale=(interaction.guild_locale or interaction.locale).value,
    )


class InteractionReply:
    """Defers by itself if the answer is slow, and hides from callers whether it has.

    A file always follows a deferral, since an upload may take longer than the three seconds.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.caller = caller_of(interaction)
        self.tapped = interaction.message.id if interaction.message else None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        self._loading = False
        self._private = False
        self._follow_up: int | None = None

    @classmethod
    def to(cls, interaction: discord.Interaction) -> Self:
        if "reply" not in interaction.extras:
            interaction.extras["reply"] = cls(interaction)
        reply: Self = interaction.extras["reply"]
        return reply

    @property
    def tapped_files(self) -> list[str]:
        message = self.interaction.message
        return [file.filename for file in message.attachments] if message else []

    @property
    def may_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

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
            self._loading = self._private or self.interaction.message is None

    async def _unanswered(self) -> bool:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return not self.interaction.response.is_done()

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
        tapped = self.interaction.message
        if tapped and self._follow_up is None and not screen.roomy:
            screen.roomy = tapped.flags.components_v2
        with delivering():
            is_first = await self._unanswered()
            if is_first and screen.file is None and not screen.keeps_file:
                await self._answer_with(screen)
                return
            edit = for_edit(screen, tapped.attachments if tapped else ())
            if is_first and screen.file is None:
                await self.interaction.response.edit_message(**edit)
                return
            if is_first:
                await self.interaction.response.defer()
            if self._follow_up is not None:
                await self.interaction.followup.edit_message(self._follow_up, **edit)
            else:
                await self.interaction.edit_original_response(**edit)

    async def _answer_with(self, screen: Screen) -> None:
        """`edit_message` asks for the message back and parses it, an eighth of a move's CPU."""
        interaction, path = self.interaction, "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
        await async_context.get().request(route, interaction._session, payload=as_update(screen))
        interaction.response._response_type = discord.InteractionResponseType.message_update

    async def revise_private(self, screen: Screen) -> None:
        tapped = self.interaction.message
        if not self._private and not (tapped and tapped.flags.ephemeral):
            raise Undeliverable("the first answer was public")
        with delivering():
            await self.interaction.edit_original_response(**for_edit(screen))

    def close(self) -> None:
        self._timer.cancel()
        self.interaction.extras.pop("reply", None)
