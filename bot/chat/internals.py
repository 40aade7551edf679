"""All that the bot needs of discord.py and cannot get through its documented interface.

Each use says why. tests/chat/test_internals.py fails when the library changes under one.
"""

import json
import logging
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

log = logging.getLogger(__name__)

_Parser = Callable[[Any], None]

_KEPT_OF_A_SERVER = ("id", "unavailable", "preferred_locale", "members")
_UNHEARD = ("CHANNEL_", "THREAD_", "GUILD_ROLE_", "STAGE_INSTANCE_", "VOICE_CHANNEL_")
_CHANNEL_TYPES = {kind.value for kind in discord.ChannelType}
_BLANK_CHANNEL = {
    "name": "",
    "position": 0,
    "bitrate": 0,
    "user_limit": 0,
    "parent_id": 0,
    "owner_id": 0,
    "message_count": 0,
    "member_count": 0,
    "thread_metadata": {"archived": False, "auto_archive_duration": 0, "archive_timestamp": None},
}
_ENTRY_POINT = 4


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """The library has no setting for another address, such as a rate-limit proxy's."""
    if api_url:
        discord.http.Route.BASE = api_url
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def keep_servers_out_of_the_cache(client: discord.Client) -> None:
    """The library keeps every channel and role, at 60 kB a server, and has no switch for that.

    Of each server there stays only that the bot is in it, since when, and its locale.
    """

    def trimming(parse: _Parser) -> _Parser:
        return lambda guild: parse({key: guild[key] for key in _KEPT_OF_A_SERVER if key in guild})

    parsers = client._connection.parsers
    for event in ("GUILD_CREATE", "GUILD_UPDATE"):
        parsers[event] = trimming(parsers[event])
    for event in [event for event in parsers if event.startswith(_UNHEARD)]:
        del parsers[event]


def accept_partial_channels(client: discord.Client) -> None:
    """Discord promises only the id and type of an interaction's channel.

    The library needs more, and an error in its parser ends the process before any event fires.
    So the gaps are filled first. A type that the library does not know counts as text.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_completed(data: Any) -> None:
        try:
            channel = {"id": data.get("channel_id"), **_BLANK_CHANNEL, **data.get("channel", {})}
            if channel.get("type") not in _CHANNEL_TYPES:
                channel["type"] = discord.ChannelType.text.value
            parse(data | {"channel": channel})
        except Exception:
            log.exception("An interaction could not be read")

    parsers["INTERACTION_CREATE"] = parse_completed


def accept_any_json() -> None:
    """The library uses orjson wherever that is installed, and has no switch for that.

    orjson refuses half a surrogate pair, as in a name that was cut short, which ends the process.
    """
    discord.utils._from_json = json.loads  # type: ignore[assignment]


def is_only_a_users_install(interaction: discord.Interaction) -> bool:
    """Whether the app is here only because a user has it, who need not be the one who taps.

    `is_user_integration` misses another user's install, and `is_guild_integration` the bot's DMs.
    """
    return interaction._integration_owners.keys() == {app_commands.AppInstallationType.USER}


def system_channel_id(guild: discord.Guild) -> int | None:
    """`Guild.system_channel` looks in the cache, which has no channels."""
    return guild._system_channel_id


async def advised_shard_count(client: discord.Client) -> int:
    """The library reads it only to connect, and `fetch_session_start_limits` drops it."""
    shards, _url, _limits = await client.http.get_bot_gateway()
    return shards


async def sync_beside_the_entry_point(tree: app_commands.CommandTree[Any]) -> None:
    """An app with Activities has an Entry Point command, which a sync must send back with ours.

    A `CommandTree` cannot hold one.
    """
    http, application_id = tree.client.http, tree.client.application_id or 0
    held: list[Any] = await http.get_global_commands(application_id)
    commands = [command for command in held if command.get("type") == _ENTRY_POINT]
    for ours in tree.get_commands():
        words = tree.translator
        commands.append(
            await ours.get_translated_payload(tree, words) if words else ours.to_dict(tree)
        )
    await http.bulk_upsert_global_commands(application_id, commands)


def unshare_option(command: app_commands.Command[Any, ..., Any], name: str) -> None:
    """The library shares a cog's options between all the bots of a process, so one is copied."""
    command._params[name] = copy(command._params[name])


@dataclass(frozen=True)
class KeptFile:
    """A file that a message has, to be passed to an edit in place of a `discord.Attachment`.

    A Components V2 message lists no attachments, and the library offers no way to make one.
    """

    id: int
    filename: str
    description: str | None

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "filename": self.filename}
