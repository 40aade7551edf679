"""A server's scheduled events, roles and place for a greeting. The bot can do without each."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.chat.failures import delivering
from bot.chat.internals import system_channel_id
from bot.ui.outlets import Listing, RoleFacts

_LONGEST_NAME = 100
_FOR_GAMES = re.compile(r"\b(games?|gamenight|bots?)\b")
_Channels = Sequence[discord.abc.GuildChannel]


def _role_facts(role: discord.Role, me: discord.Member, channels: _Channels) -> RoleFacts:
    common = role.guild.default_role.permissions.value
    opens_a_channel = any(place.overwrites_for(role).pair()[0].value for place in channels)
    has_powers = bool(role.permissions.value & ~common) or opens_a_channel
    # `Role.is_assignable` would look for the bot in the cache.
    is_assignable = not role.is_default() and not role.managed and me.top_role > role
    return RoleFacts(has_powers, me.guild_permissions.manage_roles and is_assignable)


def _place_to_greet(me: discord.Member, channels: _Channels) -> int | None:
    everyone, for_welcomes = me.guild.default_role, system_channel_id(me.guild)

    def may_talk(channel: discord.TextChannel, who: discord.Member | discord.Role) -> bool:
        may = channel.permissions_for(who)
        return may.view_channel and may.send_messages

    def rank(channel: discord.TextChannel) -> tuple[bool, bool, int, int]:
        is_for_games = _FOR_GAMES.search(channel.name)
        return not is_for_games, channel.id != for_welcomes, channel.position, channel.id

    fit = [
        channel
        for channel in channels
        if isinstance(channel, discord.TextChannel)
        and may_talk(channel, me)
        and not channel.is_news()
        and (channel.id == for_welcomes or may_talk(channel, everyone))
    ]
    return min(fit, key=rank).id if fit else None


class DiscordGuilds:
    """No roles or channels are cached, so each call fetches what it needs."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def _guild(self, guild_id: int) -> discord.Guild:
        return await self._client.fetch_guild(guild_id, with_counts=False)

    async def _me(self, guild_id: int) -> discord.Member:
        """The bot as a member. Its `guild` has the roles as they are now."""
        assert self._client.user
        return await (await self._guild(guild_id)).fetch_member(self._client.user.id)

    async def place_to_greet(self, guild_id: int) -> int | None:
        with delivering():
            me = await self._me(guild_id)
            return _place_to_greet(me, await me.guild.fetch_channels())

    async def list_event(self, guild_id: int, listing: Listing) -> int | None:
        with delivering():
            me = await self._me(guild_id)
            if not me.guild_permissions.create_events:
                return None
            event = await me.guild.create_scheduled_event(
                name=listing.name[:_LONGEST_NAME],
                description=listing.description,
                privacy_level=discord.PrivacyLevel.guild_only,
                entity_type=discord.EntityType.external,
                location=listing.link,
                start_time=datetime.fromtimestamp(listing.starts_at, UTC),
                end_time=datetime.fromtimestamp(listing.ends_at, UTC),
            )
        return event.id

    async def unlist_event(self, guild_id: int, listing_id: int) -> None:
        with delivering(), suppress(discord.NotFound):
            guild = await self._guild(guild_id)
            await (await guild.fetch_scheduled_event(listing_id, with_counts=False)).delete()

    async def role(self, guild_id: int, role_id: int) -> RoleFacts | None:
        with delivering():
            me = await self._me(guild_id)
            role = me.guild.get_role(role_id)
            return _role_facts(role, me, await me.guild.fetch_channels()) if role else None

    async def outranks(self, guild_id: int, user_id: int, role_id: int) -> bool:
        with delivering():
            guild = await self._guild(guild_id)
            member, role = await guild.fetch_member(user_id), guild.get_role(role_id)
        return user_id == guild.owner_id or bool(role and member.top_role > role)

    async def set_role(self, guild_id: int, user_id: int, role_id: int, holds: bool) -> None:
        with delivering(), suppress(discord.NotFound):
            member = await (await self._guild(guild_id)).fetch_member(user_id)
            await (member.add_roles if holds else member.remove_roles)(discord.Object(role_id))
