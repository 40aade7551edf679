"""An interaction as the gateway gives it. Most taps need none of discord.py's objects for it."""

from typing import Any

import discord

from bot.chat.naming import Naming
from bot.ui.caller import Caller, Permission
from bot.ui.double_taps import Shown, Touch

_BY_THE_SERVER, _BY_A_USER = "0", "1"
_THREADS = {10, 11, 12}
_OPEN_TO_THREADS = {discord.ChannelType.text.value, discord.ChannelType.news.value}
_may = discord.Permissions
_ADMINISTRATOR = _may.administrator.flag
_MANAGES = _may.manage_guild.flag | _ADMINISTRATOR
_MODERATES = _may.manage_messages.flag | _MANAGES
_OPENS_THREADS = _may.create_public_threads.flag | _may.send_messages_in_threads.flag
_SEES = _may.view_channel.flag, Permission.VIEW_CHANNEL
_TO_POST = _SEES, (_may.send_messages.flag, Permission.SEND_MESSAGES)
_TO_POST_IN_A_THREAD = _SEES, (_may.send_messages_in_threads.flag, Permission.SEND_IN_THREADS)


class Arrival:
    def __init__(self, client: discord.Client, naming: Naming, data: Any) -> None:
        self.client, self.naming, self.data = client, naming, data
        guild_id, may = int(data.get("guild_id") or 0), int(data.get("app_permissions", 0))
        if not guild_id or may & _ADMINISTRATOR:
            may = -1
        self.may_attach = bool(may & _may.attach_files.flag)
        self.is_member = client.get_guild(guild_id) is not None
        """A server can add the commands alone, without the `bot` scope."""
        self.caller = self._caller(guild_id, may)

    def _caller(self, guild_id: int, may: int) -> Caller:
        data = self.data
        member, channel = data.get("member") or data, data.get("channel") or {}
        rights, kind = int(member.get("permissions", 0)), channel.get("type")
        needs = _TO_POST_IN_A_THREAD if kind in _THREADS else _TO_POST
        lacks = tuple([permission for flag, permission in needs if not may & flag])
        opens_threads = kind in _OPEN_TO_THREADS and may & _OPENS_THREADS == _OPENS_THREADS
        # The second key names whoever installed the app, who need not be the one who taps.
        owners = data.get("authorizing_integration_owners", ())
        locale = data.get("locale", "en-US")
        return Caller(
            user_id=int(member["user"]["id"]),
            guild_id=guild_id,
            channel_id=int(channel.get("id") or data.get("channel_id") or 0),
            moderates=bool(rights & _MODERATES),
            manages=bool(rights & _MANAGES),
            parent_id=(kind in _THREADS and int(channel.get("parent_id") or 0)) or None,
            installed=_BY_THE_SERVER in owners or _BY_A_USER not in owners,
            lacks=(*lacks, Permission.MEMBERSHIP) if lacks and not self.is_member else lacks,
            may_open_threads=opens_threads and not lacks,
            locale=locale,
            place_locale=data.get("guild_locale") or locale,
        )

    @property
    def tapped_id(self) -> str:
        """The `custom_id` of the button, or of the option that was picked."""
        control = self.data.get("data") or {}
        custom_id: str = control.get("custom_id", "")
        picked: str = (control.get("values") or [""])[0]
        if picked and control.get("component_type") == discord.ComponentType.user_select.value:
            is_bot = control["resolved"]["users"][picked].get("bot", False)
            return f"{custom_id} {picked}{' bot' * is_bot}"
        return picked or custom_id

    @property
    def touch(self) -> Touch | None:
        message = self.data["message"]
        rows = [
            [
                Shown(part.get("label") or "", part.get("custom_id", ""))
                for part in row["components"]
            ]
            for row in message.get("components", ())
            if "components" in row
        ]
        return Touch.on(int(message["id"]), rows, self.tapped_id)

    def interaction(self) -> discord.Interaction:
        """Discord promises only a channel's id and type, too little for discord.py's channels."""
        made = discord.Interaction(data=self.data | {"channel": {}}, state=self.client._connection)
        where: Any = self.client.get_partial_messageable(self.caller.channel_id)
        made.channel = where
        made.extras["arrival"] = self
        return made


def arrival_of(interaction: discord.Interaction) -> Arrival:
    arrival: Arrival = interaction.extras["arrival"]
    return arrival
