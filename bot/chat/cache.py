"""Keeps discord.py from holding every server's channels and roles, at 60 kB a server.

An interaction brings what a tap needs, and the rest is asked for when it is wanted.
"""

from collections.abc import Callable
from typing import Any

import discord

_KEPT = ("id", "unavailable", "preferred_locale", "members")
_UNHEARD = ("CHANNEL_", "THREAD_", "GUILD_ROLE_", "STAGE_INSTANCE_", "VOICE_CHANNEL_")


def keep_no_cache(client: discord.Client) -> None:
    """Of each server there stays only that the bot is in it, and since when."""
    parsers = client._connection.parsers
    for event in ("GUILD_CREATE", "GUILD_UPDATE"):
        parsers[event] = _trimming(parsers[event])
    for event in [event for event in parsers if event.startswith(_UNHEARD)]:
        del parsers[event]


def _trimming(parse: Callable[[Any], None]) -> Callable[[Any], None]:
    return lambda guild: parse({key: guild[key] for key in _KEPT if key in guild})
