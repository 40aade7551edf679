"""A server's scheduled events, roles and place for a greeting. The bot can do without each."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import discord

from bot.chat.failures import delivering
from bot.ui.outlets import Listing, RoleFacts

_LONGEST_NAME = 100
_FOR_GAMES = re.compile(r"\b(games?|gamenight|bots?)\b")


def _role_facts(role: discord.Role) -> RoleFacts:
    guild, me = role.guild, role.guild.me
    common = guild.default_role.permissions.value
    opens_a_channel = any(place.overwrites_for(role).pair()[0].value for place in guild.channels)
    has_powers = bool(role.permissions.value & ~common) or opens_a_channel
    may_give = bool(me and me.guild_permissions.manage_roles and role.is_assignable())
    return RoleFacts(has_powers, may_give)


def _place_to_greet(guild: discord.Guild) -> int | None:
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

    async def _fetched(self, guild_id: int, with_channels: bool = False) -> discord.Guild:
        """The server as it is now, with its roles and the bot's own membership. It is not kept."""
        http, state = self._client.http, self._client._connection
        with delivering():
            server: Any = await http.get_guild(guild_id, with_counts=False)
            server["members"] = [await http.get_member(guild_id, state.self_id or 0)]
            if with_channels:
                server["channels"] = await http.get_all_guild_channels(guild_id)
        return discord.Guild(data=server, state=state)

    async def place_to_greet(self, guild_id: int) -> int | None:
        return _place_to_greet(await self._fetched(guild_id, with_channels=True))

    async def list_event(self, guild_id: int, listing: Listing) -> int | None:
        if not (await self._fetched(guild_id)).me.guild_permissions.create_events:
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

    async def role(self, guild_id: int, role_id: int) -> RoleFacts | None:
        role = (await self._fetched(guild_id, with_channels=True)).get_role(role_id)
        return _role_facts(role) if role else None

    async def outranks(self, guild_id: int, user_id: int, role_id: int) -> bool:
        guild = await self._fetched(guild_id)
        with delivering():
            member, role = await guild.fetch_member(user_id), guild.get_role(role_id)
        return user_id == guild.owner_id or bool(role and member.top_role > role)

    async def set_role(self, guild_id: int, user_id: int, role_id: int, holds: bool) -> None:
        change = self._client.http.add_role if holds else self._client.http.remove_role
        with delivering(), suppress(discord.NotFound):
            await change(guild_id, user_id, role_id)
