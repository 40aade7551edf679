"""What the loopback Discord holds, and what people can do in it."""

import asyncio
import itertools
import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import quote

from bot.demo.loopback import payloads
from bot.demo.loopback.components import (
    BUTTON,
    ROLE_SELECT,
    SELECT,
    USER_SELECT,
    components_of,
    media_in,
)
from bot.demo.loopback.gateway import Gateway
from bot.demo.loopback.payloads import Json
from bot.demo.loopback.roles import Holders, roles_of

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
SUBCOMMAND, SUBCOMMAND_GROUP, USER, CHANNEL, ROLE, MENTIONABLE, ATTACHMENT = 1, 2, 6, 7, 8, 9, 11


@dataclass
class Access:
    """How the app stands in one channel."""

    rights: int = payloads.MEMBER_RIGHTS
    installer: int | None = None
    """Whose user install it runs under, where the server has not added it."""
    forced_private: Collection[int] = ()
    """The members who lack Use External Apps."""


@dataclass
class Interaction:
    payload: Json
    original: Json | None
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    took: float | None = None
    kind: int | None = None
    messages: list[Json] = field(default_factory=list)
    follow_ups: int = 0
    choices: list[Json] = field(default_factory=list)
    """The answer to an autocomplete."""

    @property
    def user_id(self) -> int:
        return int(self.payload.get("member", self.payload)["user"]["id"])

    async def answer(self, patience: float = 20) -> Self:
        await asyncio.wait_for(self.answered.wait(), patience)
        return self


class World:
    def __init__(self, guilds: Iterable[int] = (payloads.GUILD,)) -> None:
        self.gateway = Gateway(list(guilds))
        self.channels: dict[int, Json] = {}
        self.access: dict[int, Access] = {}
        self.messages: dict[int, Json] = {}
        self.interactions: dict[str, Interaction] = {}
        self.commands: list[Json] = []
        self.emojis: dict[str, Json] = {}
        self.files: dict[str, bytes] = {}
        """Uploads and the emojis' pictures, by id."""
        self.uploads: dict[str, Json] = {}
        self.files_url = ""
        self.posted_at: dict[int, float] = {}
        self.notified: dict[int, list[int]] = {}
        """By message, whom it may have pinged."""
        self.names: dict[int, str] = {}
        self.locales: dict[int, str] = {}
        """Of the people whose Discord is not in American English."""
        self.managers: set[int] = set()
        self.roles = Holders(self.managers)
        self.application = payloads.application()
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.on_create: Callable[[Json, Interaction | None], None] | None = None
        self.on_message: Callable[[Json], None] | None = None
        """Hears of a new message, after `on_create`, and of every edit."""
        self.on_delete: Callable[[Json], None] | None = None
        self.on_commands: Callable[[list[Json]], None] | None = None
        self.on_thread: Callable[[Json], None] | None = None
        self._ids = itertools.count(10**17)

    def new_id(self) -> int:
        return next(self._ids)

    def user(self, user_id: int) -> Json:
        return payloads.user(user_id, self.names.get(user_id))

    def add_channel(
        self, guild_id: int = payloads.GUILD, kind: int = payloads.TEXT, **access: Any
    ) -> int:
        """With guild 0, a group chat that the bot is not in."""
        channel_id = self.new_id()
        self.channels[channel_id] = payloads.channel(channel_id, guild_id, kind)
        self.access[channel_id] = Access(**access)
        return channel_id

    async def set_server_locale(self, locale: str, guild_id: int = payloads.GUILD) -> None:
        self.gateway.guild_locales[guild_id] = locale
        if guild_id in self.gateway.guilds:
            await self.gateway.dispatch(guild_id, "GUILD_UPDATE", payloads.guild(guild_id, locale))

    def archive(self, thread_id: int, archived: bool = True, locked: bool = False) -> None:
        thread = self.channels[thread_id]
        thread["thread_metadata"] |= {"archived": archived, "locked": locked}
        if self.on_thread:
            self.on_thread(thread)

    def public(self, channel_id: int | None = None) -> list[Json]:
        return [
            message
            for message in self.messages.values()
            if channel_id in (None, int(message["channel_id"]))
            and not message["flags"] & payloads.EPHEMERAL
        ]

    def upload(self, filename: str, data: bytes) -> Json:
        file_id = str(self.new_id())
        self.files[file_id] = data
        url = f"{self.files_url}/{file_id}/{quote(filename, safe='')}?ex=0"
        self.uploads[file_id] = {
            "id": file_id,
            "filename": filename,
            "size": len(data),
            "url": url,
            "proxy_url": url,
        }
        return self.uploads[file_id]

    def files_of(self, message: Json) -> list[Json]:
        """Its attachments, or the files that its components show."""
        shown = (media.get("attachment_id") for media in media_in(message))
        return message["attachments"] or [self.uploads[file_id] for file_id in shown if file_id]

    async def slash(
        self, user: int, channel_id: int, command: str, /, **options: Any
    ) -> Interaction:
        data = self._invocation(channel_id, command, options)
        return await self._interact(user, channel_id, COMMAND, data)

    async def autocomplete(
        self,
        user: int,
        channel_id: int,
        command: str,
        focused: str,
        typed: str = "",
        /,
        **others: Any,
    ) -> Interaction:
        data = self._invocation(channel_id, command, others | {focused: typed}, focused)
        return await self._interact(user, channel_id, AUTOCOMPLETE, data)

    async def click(
        self, user: int, message: Json, label: str | None = None, custom_id: str | None = None
    ) -> Interaction:
        if custom_id is None:
            buttons = (part for part in components_of(message) if part["type"] == BUTTON)
            [button] = (each for each in buttons if each.get("label") == label)
            if "url" in button:
                raise ValueError(f"{label} is a link, so it sends no interaction")
            custom_id = button["custom_id"]
        data = {"custom_id": custom_id, "component_type": BUTTON}
        return await self._interact(user, int(message["channel_id"]), COMPONENT, data, message)

    async def select(self, user: int, message: Json, custom_id: str, *values: str) -> Interaction:
        data: Json = {"custom_id": custom_id, "component_type": SELECT, "values": list(values)}
        kind = {c.get("custom_id"): c["type"] for c in components_of(message)}.get(custom_id)
        if kind in (USER_SELECT, ROLE_SELECT):
            named = USER if kind == USER_SELECT else ROLE
            data |= {"component_type": kind, "resolved": {}}
            for value in values:
                heading, found = self._resolve(int(message["channel_id"]), named, int(value))
                data["resolved"].setdefault(heading, {})[value] = found
        return await self._interact(user, int(message["channel_id"]), COMPONENT, data, message)

    async def deliver(self, interaction: Interaction) -> None:
        guild_id = int(interaction.payload.get("guild_id", 0))
        await self.gateway.dispatch(guild_id, "INTERACTION_CREATE", interaction.payload)

    def rights_in(self, channel: Json) -> int:
        """Where the bot is no member, the app has only what an answer needs."""
        is_member = int(channel.get("guild_id", 0)) in self.gateway.guilds
        return self.access[int(channel["id"])].rights if is_member else payloads.ATTACH

    def _resolve(self, channel_id: int, kind: int, value: Any) -> tuple[str, Json]:
        """What an option's value stands for, and under which heading Discord lists that."""
        if kind == ATTACHMENT:
            return "attachments", value
        if kind == CHANNEL:
            return "channels", self.channels[value] | {"permissions": str(payloads.MEMBER_RIGHTS)}
        guild_id = int(self.channels[channel_id].get("guild_id", 0))
        roles = {int(role["id"]): role for role in roles_of(guild_id) if guild_id}
        if kind == ROLE or (kind == MENTIONABLE and value in roles):
            return "roles", roles[value]
        return "users", self.user(value)

    def _invocation(
        self, channel_id: int, command: str, options: Json, focused: str | None = None
    ) -> Json:
        path, specs = [], self.commands
        for word in command.split():
            path.append({spec["name"]: spec for spec in specs}[word])
            specs = path[-1].get("options", [])
        types = {option["name"]: option["type"] for option in specs}
        resolved: Json = {}
        given = []
        for key, value in options.items():
            if types[key] in (USER, CHANNEL, ROLE, MENTIONABLE, ATTACHMENT):
                heading, found = self._resolve(channel_id, types[key], value)
                resolved.setdefault(heading, {})[found["id"]], value = found, found["id"]
            focus = {"focused": True} if key == focused else {}
            given.append({"name": key, "type": types[key], "value": value, **focus})
        for sub in reversed(path[1:]):
            given = [{"name": sub["name"], "type": sub["type"], "options": given}]
        return {
            "id": "1",
            "name": path[0]["name"],
            "type": 1,
            "options": given,
            "resolved": resolved,
        }

    async def _interact(
        self, user: int, channel_id: int, kind: int, data: Json, message: Json | None = None
    ) -> Interaction:
        place, access = self.channels[channel_id], self.access[channel_id]
        installer = access.installer or (None if "guild_id" in place else user)
        sender = payloads.member(user, self.names.get(user), user in self.managers)
        payload = payloads.interaction(
            self.new_id(), sender, place, kind, data, self.rights_in(place), installer
        )
        payload["locale"] = self.locales.get(user, payloads.DEFAULT_LOCALE)
        if "guild_id" in place:
            payload["guild_locale"] = self.gateway.locale_of(int(place["guild_id"]))
        if message:
            payload["message"] = dict(message)
            message = self.messages.get(int(message["id"]), message)
        interaction = self.interactions[payload["token"]] = Interaction(payload, message)
        await self.deliver(interaction)
        return interaction
