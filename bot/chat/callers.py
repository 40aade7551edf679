"""Who made an interaction, and what the bot may do where they made it.

No roles or channels are cached, so only the permissions that come with the interaction are right.
"""

import discord

from bot.chat.internals import is_only_a_users_install
from bot.ui.caller import Caller, Permission


def caller_of(interaction: discord.Interaction) -> Caller:
    channel, member = interaction.channel, interaction.permissions
    may, lacks = bots_permissions(interaction), _lacking_to_post(interaction)
    manages = member.manage_guild or member.administrator
    may_open_threads = may.create_public_threads and may.send_messages_in_threads and not lacks
    return Caller(
        user_id=interaction.user.id,
        guild_id=interaction.guild_id or 0,
        channel_id=interaction.channel_id or 0,
        moderates=moderates(member),
        manages=manages,
        parent_id=(channel.parent_id or None) if isinstance(channel, discord.Thread) else None,
        installed=not is_only_a_users_install(interaction),
        lacks=lacks,
        may_open_threads=may_open_threads and isinstance(channel, discord.TextChannel),
        locale=interaction.locale.value,
        place_locale=(interaction.guild_locale or interaction.locale).value,
    )


def moderates(member: discord.Permissions) -> bool:
    return member.manage_messages or member.manage_guild or member.administrator


def bots_permissions(interaction: discord.Interaction) -> discord.Permissions:
    granted = interaction.app_permissions
    is_unlimited = interaction.guild_id is None or granted.administrator
    return discord.Permissions.all() if is_unlimited else granted


def bot_is_member(interaction: discord.Interaction) -> bool:
    """A server can add the commands alone, without the `bot` scope."""
    return interaction.client.get_guild(interaction.guild_id or 0) is not None


def _lacking_to_post(interaction: discord.Interaction) -> tuple[Permission, ...]:
    may = bots_permissions(interaction)
    needs = {Permission.VIEW_CHANNEL: may.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needs[Permission.SEND_IN_THREADS] = may.send_messages_in_threads
    else:
        needs[Permission.SEND_MESSAGES] = may.send_messages
    if not all(needs.values()):
        needs[Permission.MEMBERSHIP] = bot_is_member(interaction)
    return tuple(permission for permission, is_granted in needs.items() if not is_granted)
