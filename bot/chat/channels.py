"""Discord's channel routes, which work when there is no interaction to answer."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.callers import bots_permissions
from bot.chat.failures import SEND_FAILURES, delivering
from bot.chat.naming import Naming
from bot.chat.payload import for_edit, for_send
from bot.chat.queueing import ChannelQueues
from bot.ui.outlets import Undeliverable
from bot.ui.screen import Screen

_UNKNOWN_MESSAGE, _THREAD_ARCHIVED = 10008, 50083
# A new message mends each of these; posting also wakes an archived thread.
_POST_ANEW = (_UNKNOWN_MESSAGE, _THREAD_ARCHIVED)
_INVALID_FORM = 50035
_LONGEST_NAME = 100
_MOST_READ_BACK = 300
_MOST_NOTED = 4096


class DiscordChannels:
    def __init__(self, client: discord.Client, naming: Naming) -> None:
        self._naming = naming
        self._client = client
        self._queues = ChannelQueues()
        self._without_files: dict[int, None] = {}

    def note(self, interaction: discord.Interaction) -> None:
        """Each interaction tells what the bot may do in its channel."""
        channel_id = interaction.channel_id or 0
        self._without_files.pop(channel_id, None)
        if not bots_permissions(interaction).attach_files:
            self._without_files[channel_id] = None
            if len(self._without_files) > _MOST_NOTED:
                del self._without_files[next(iter(self._without_files))]

    async def send(self, channel_id: int, screen: Screen, nonce: str) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        async with self._queues.turn(channel_id):
            with delivering():
                message: discord.Message = await channel.send(
                    nonce=nonce, **for_send(screen, screen.pings)
                )
        self._naming.follow(message.id, screen, message.edit, message)
        return message.id

    async def has_sent(self, channel_id: int, custom_id: str, since: float) -> bool | None:
        channel = self._client.get_partial_messageable(channel_id)
        with delivering():
            latest = [message async for message in channel.history(limit=_MOST_READ_BACK)]
        own = (message for message in latest if message.author == self._client.user)
        rows = (row for m in own for row in m.components if isinstance(row, discord.ActionRow))
        if any(control.custom_id == custom_id for row in rows for control in row.children):
            return True
        # Without Read Message History, Discord gives an empty list and no error.
        is_cut_short = len(latest) == _MOST_READ_BACK and latest[-1].created_at.timestamp() > since
        return None if not latest or is_cut_short else False

    async def edit(self, channel_id: int, message_id: int | None, screen: Screen) -> bool:
        if message_id is None:
            return False
        with delivering():
            try:
                await self._edit(channel_id, message_id, screen)
            except discord.HTTPException as error:
                if error.code == _INVALID_FORM and not screen.roomy:
                    # The message may be a roomy one, as the board of a game that is now missing.
                    return await self.edit(channel_id, message_id, replace(screen, roomy=True))
                if error.code not in _POST_ANEW:
                    raise
                return False
        return True

    async def _edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        await self._naming.finished(message_id)
        await self._message(channel_id, message_id).edit(**for_edit(screen))

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def still_has(self, channel_id: int, message_id: int, screen: Screen) -> bool:
        with delivering():
            try:
                await self._edit(channel_id, message_id, screen)
            except discord.HTTPException as error:
                if error.code not in (_UNKNOWN_MESSAGE, _THREAD_ARCHIVED, _INVALID_FORM):
                    raise
                return error.code != _UNKNOWN_MESSAGE
        return True

    async def delete(self, channel_id: int, message_id: int) -> None:
        with delivering(), suppress(discord.NotFound):
            await self._message(channel_id, message_id).delete()

    async def archive_thread(self, thread_id: int) -> None:
        with delivering():
            thread = await self._client.fetch_channel(thread_id)
            if isinstance(thread, discord.Thread) and not thread.archived:
                await thread.edit(archived=True)

    async def open_thread(self, channel_id: int, name: str) -> int:
        kinds = discord.ChannelType
        with delivering():
            parent = await self._client.fetch_channel(channel_id)
            if not isinstance(parent, discord.TextChannel):
                raise Undeliverable("this kind of channel has no threads")
            thread = await parent.create_thread(
                name=name[:_LONGEST_NAME],
                auto_archive_duration=10080,
                type=kinds.news_thread if parent.is_news() else kinds.public_thread,
            )
        return thread.id

    async def is_dead(self, channel_id: int) -> bool:
        try:
            channel = await self._client.fetch_channel(channel_id)
        except SEND_FAILURES as error:
            return isinstance(error, discord.NotFound)
        return isinstance(channel, discord.Thread) and channel.locked

    async def is_public(self, guild_id: int, channel_id: int) -> bool:
        with delivering(), suppress(discord.NotFound, discord.Forbidden):
            channel = await self._client.fetch_channel(channel_id)
            if isinstance(channel, discord.Thread):
                return not channel.is_private() and await self.is_public(
                    guild_id, channel.parent_id
                )
            if isinstance(channel, discord.abc.GuildChannel):
                everyone = (
                    await self._client.fetch_guild(guild_id, with_counts=False)
                ).default_role
                may_see = channel.overwrites_for(everyone).view_channel
                return everyone.permissions.view_channel if may_see is None else may_see
        return False

    def may_attach(self, channel_id: int) -> bool:
        return channel_id not in self._without_files
