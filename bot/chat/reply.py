"""The answer to one interaction, which Discord wants within three seconds."""

import asyncio
import logging
from functools import cached_property
from typing import Self

import discord

from bot.boards.screen import Screen
from bot.chat.payload import SEND_FAILURES, for_edit, for_send
from bot.matches.caller import Caller

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
_FILE_REFUSED = "Discord did not take my file. A manager can let me **Attach Files** here."


def caller_of(interaction: discord.Interaction) -> Caller:
    rights, channel = interaction.permissions, interaction.channel
    in_server = interaction.guild_id is not None
    manages = in_server and (rights.manage_guild or rights.administrator)
    return Caller(
        user_id=interaction.user.id,
        guild_id=interaction.guild_id or 0,
        channel_id=interaction.channel_id or 0,
        moderates=manages or (in_server and rights.manage_messages),
        manages=manages,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        reachable=interaction.is_guild_integration() or not interaction.is_user_integration(),
    )


class Reply:
    """Defers by itself if the answer is slow, and hides from callers whether it has."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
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

    @cached_property
    def caller(self) -> Caller:
        return caller_of(self.interaction)

    @property
    def tapped(self) -> int | None:
        """The public message whose button this is, if it is one."""
        message = self.interaction.message
        return message.id if message and not message.flags.ephemeral else None

    @property
    def may_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    @property
    def is_private(self) -> bool:
        """Whether the answer has been promised as a private message."""
        return self._loading

    def expect_private(self) -> None:
        """If the answer to this tap is slow, show the person that the bot is working on it."""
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
        try:
            await self._send_private(screen)
        except discord.HTTPException as error:
            if screen.file is None or error.status not in (403, 413):
                raise
            await self._send_private(Screen(_FILE_REFUSED))

    async def _send_private(self, screen: Screen) -> None:
        if await self._unanswered():
            await self.interaction.response.send_message(ephemeral=True, **for_send(screen))
        elif self._loading:
            await self.interaction.edit_original_response(**for_edit(screen))
            self._loading = False
        else:
            await self.interaction.followup.send(ephemeral=True, **for_send(screen))

    async def post(self, screen: Screen) -> int:
        """Send a new public message, and give its id."""
        if await self._unanswered():
            sent = await self.interaction.response.send_message(**for_send(screen))
            return sent.message_id or (await self.interaction.original_response()).id
        if self._loading:  # The placeholder is private for good, so it cannot become the board.
            await self.private("Done.")
        message = await self.interaction.followup.send(wait=True, **for_send(screen))
        self._follow_up = message.id
        return int(message.id)

    async def update(self, screen: Screen) -> None:
        """Edit the message last posted from here, or else the one whose button was tapped."""
        if await self._unanswered():
            await self.interaction.response.edit_message(**for_edit(screen))
        elif self._follow_up is not None:
            await self.interaction.followup.edit_message(self._follow_up, **for_edit(screen))
        else:
            await self.interaction.edit_original_response(**for_edit(screen))

    def close(self) -> None:
        self._timer.cancel()
        self.interaction.extras.pop("reply", None)
