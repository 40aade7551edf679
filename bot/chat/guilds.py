"""A server's scheduled events, roles and place for a greeting. The bot can do without each."""

import re
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.chat.payload import delivering
from bot.ui.outlets import Listing, RoleFacts, Undeliverable

_LONGEST_NAME = 100
_FOR_GAMES = re.compile(r"\b(games?|gamenight|bots?)\b")


def role_facts(role: discord.Role) -> RoleFacts:
    guild, me = role.guild, role.guild.me
    common = guild.default_role.permissions.value
    opens_a_channel = any(place.overwrites_for(role).pair()[0].value for place in guild.channels)
    has_powers = bool(role.permissions.value & ~common) or opens_a_channel
    may_give = bool(me and me.guild_permissions.manage_roles and role.is_assignable())
    return RoleFacts(has_powers, may_give)


def outranks(member: discord.Member | discord.User, role: discord.Role) -> bool:
    """As in Discord, a member hands out only the roles below their own highest."""
    is_above = isinstance(member, discord.Member) and member.top_role > role
    return is_above or member.id == role.guild.owner_id


def place_to_greet(guild: discord.Guild) -> int | None:
    """A channel for games, else the one for welcomes, else the first in which all may talk."""

    def may_talk(channel: discord.TextChannel, who: discord.Member | discord.Role) -> bool:
        may = channel.permissions_for(who)
        return may.view_channel and may.send_messages

    def rank(channel: discord.TextChannel) -> tuple[bool, bool]:
        return not _FOR_GAMES.search(channel.name), channel != guild.system_channel

    fit = [
        channel
        for channel in guild.text_channels
        if may_talk(channel, guild.me)
        and not channel.is_news()
        and (channel == guild.system_channel or may_talk(channel, guild.default_role))
    ]
    return min(fit, key=rank).id if fit else None


class DiscordGuilds:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def list_event(self, guild_id: int, listing: Listing) -> int | None:
        guild = self._client.get_guild(guild_id)
        if not (guild and guild.me and guild.me.guild_permissions.create_events):
            return None
        with delivering():
            made = await self._client.http.create_guild_scheduled_event(
                guild_id,
                name=listing.name[:_LONGEST_NAME],
                description=listing.description,
                privacy_level=discord.PrivacyLevel.guild_only.value,
                entity_type=discord.EntityType.external.value,
                entity_metadata={"location": listing.link},
                scheduled_start_time=datetime.fromtimestamp(listing.starts_at, UTC).isoformat(),
                scheduled_end_time=datetime.fromtimestamp(listing.ends_at, UTC).isoformat(),
            )
        return int(made["id"])

    async def unlist_event(self, guild_id: int, listing_id: int) -> None:
        with delivering(), suppress(discord.NotFound):
            await self._client.http.delete_scheduled_event(guild_id, listing_id)

    def role(self, guild_id: int, role_id: int) -> RoleFacts | None:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise Undeliverable("the server is not known to this process")
        role = guild.get_role(role_id)
        return role_facts(role) if role else None

    async def set_role(self, guild_id: int, user_id: int, role_id: int, holds: bool) -> None:
        change = self._client.http.add_role if holds else self._client.http.remove_role
        with delivering(), suppress(discord.NotFound):
            await change(guild_id, user_id, role_id)
