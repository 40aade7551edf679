"""The part of Discord's HTTP API that the bot uses."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from typing import Any

from bot.demo.loopback import payloads
from bot.demo.loopback.editing import edited
from bot.demo.loopback.emojis import new_emoji
from bot.demo.loopback.locales import check_localizations
from bot.demo.loopback.payloads import COMPONENTS_V2, EPHEMERAL, LOADING, Json
from bot.demo.loopback.refusals import INVALID_FORM, Malformed, Refused
from bot.demo.loopback.roles import roles_of
from bot.demo.loopback.world import Interaction, World

ENTRY_POINT = 4
_REPLY, _THINK, _UPDATE, _SUGGEST = 4, 5, 7, 8
_FOLLOW_UPS_OF_A_USER_INSTALL = 5
_OLD_AFTER, _OLD_EDITS, _OLD_EDITS_WINDOW = 3600, 3, 6

Path = Mapping[str, str]
Route = Callable[[Path, Any], object]
"""Takes the path's variables and the body, and gives the reply's JSON, or None for no content."""


class Routes:
    def __init__(self, world: World) -> None:
        self._world = world
        self._nonces: dict[tuple[str, str], Json] = {}
        self._old_edits = defaultdict[str, deque[float]](lambda: deque(maxlen=_OLD_EDITS))

    def table(self) -> list[tuple[str, str, Route]]:
        world, app, hook = self._world, "/applications/{app}", "/webhooks/{app}/{token}"
        response, posted = hook + "/messages/{message}", "/channels/{channel}/messages/{message}"
        member = "/guilds/{guild}/members/{user}"
        return [
            ("GET", "/users/{user}", self._get_user),
            ("GET", "/oauth2/applications/@me", lambda *_: world.application),
            ("GET", "/gateway/bot", self._get_gateway),
            ("GET", app + "/commands", self._get_commands),
            ("PUT", app + "/commands", self._put_commands),
            ("GET", app + "/emojis", lambda *_: {"items": list(world.emojis.values())}),
            ("POST", app + "/emojis", self._create_emoji),
            ("DELETE", app + "/emojis/{emoji}", self._delete_emoji),
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", hook, self._follow_up),
            ("GET", response, lambda path, _: self._response(path)),
            ("PATCH", response, self._edit_response),
            ("DELETE", response, lambda path, _: self._delete(self._response(path))),
            ("GET", "/channels/{channel}", lambda path, _: self._channel(path)),
            ("PATCH", "/channels/{channel}", self._edit_thread),
            ("POST", "/channels/{channel}/threads", self._start_thread),
            ("POST", "/channels/{channel}/messages", self._send),
            ("PATCH", posted, self._edit),
            ("DELETE", posted, lambda path, _: self._delete(self._posted(path))),
            ("GET", "/guilds/{guild}", self._get_guild),
            ("GET", "/guilds/{guild}/channels", self._get_channels),
            ("GET", member, self._get_member),
            ("PUT", member + "/roles/{role}", lambda path, _: self._set_role(path, True)),
            ("DELETE", member + "/roles/{role}", lambda path, _: self._set_role(path, False)),
        ]

    def _get_user(self, path: Path, _: None) -> Json:
        return self._world.user(payloads.APP_ID if path["user"] == "@me" else int(path["user"]))

    def _get_gateway(self, *_: object) -> Json:
        world = self._world
        return {"url": world.gateway.url, "shards": 1, "session_start_limit": world.logins}

    def _guild_id(self, path: Path) -> int:
        if int(path["guild"]) not in self._world.gateway.guilds:
            raise Refused(404, 10004)
        return int(path["guild"])

    def _get_guild(self, path: Path, _: None) -> Json:
        guild_id = self._guild_id(path)
        return payloads.guild(guild_id) | {"roles": roles_of(guild_id)}

    def _get_channels(self, path: Path, _: None) -> list[Json]:
        guild_id, channels = str(self._guild_id(path)), self._world.channels.values()
        return [c for c in channels if c.get("guild_id") == guild_id and "thread_metadata" not in c]

    def _get_member(self, path: Path, _: None) -> Json:
        world, user_id = self._world, int(path["user"])
        roles = world.roles.held_by(self._guild_id(path), user_id)
        return payloads.member(user_id, world.names.get(user_id)) | {"roles": roles}

    def _set_role(self, path: Path, holds: bool) -> None:
        self._world.roles.change(self._guild_id(path), int(path["user"]), int(path["role"]), holds)

    def _get_commands(self, *_: object) -> list[Json]:
        ids = {"id": "1", "application_id": str(payloads.APP_ID), "version": "1"}
        return [command | ids for command in self._world.commands]

    def _put_commands(self, _: Path, commands: list[Json]) -> list[Json]:
        installs = {int(kind) for kind in self._world.application["integration_types_config"]}
        for command in commands:
            check_localizations(command)
            if not installs.issuperset(command.get("integration_types") or ()):
                raise Malformed(f"/{command['name']} claims an install that the app does not allow")
        kept = {command["name"] for command in commands}
        if any(c["type"] == ENTRY_POINT and c["name"] not in kept for c in self._world.commands):
            raise Refused(400, 50240)
        self._world.commands = commands
        if self._world.on_commands:
            self._world.on_commands(commands)
        return self._get_commands()

    def _create_emoji(self, _: Path, body: Json) -> Json:
        world = self._world
        emoji, picture = new_emoji(world.new_id(), body, world.emojis)
        world.emojis[emoji["id"]], world.files[emoji["id"]] = emoji, picture
        return emoji

    def _delete_emoji(self, path: Path, _: None) -> None:
        if not self._world.emojis.pop(path["emoji"], None):
            raise Refused(404, 10014)

    def _callback(self, path: Path, body: Json) -> Json:
        interaction = self._world.interactions.get(path["token"])
        if interaction is None:
            raise Refused(404, 10062)
        if interaction.kind is not None:
            raise Refused(400, 40060)
        kind = body["type"]
        message = self._carry_out(interaction, kind, body.get("data") or {})
        interaction.kind, interaction.took = kind, time.perf_counter() - interaction.sent_at
        interaction.answered.set()
        answer: Json = {"interaction": {"id": path["id"], "type": interaction.payload["type"]}}
        if message:
            answer["interaction"] |= {
                "response_message_id": message["id"],
                "response_message_ephemeral": bool(message["flags"] & EPHEMERAL),
                "response_message_loading": kind == _THINK,
            }
        if kind in (_REPLY, _UPDATE):
            answer["resource"] = {"type": kind, "message": message}
        return answer

    def _carry_out(self, interaction: Interaction, kind: int, data: Json) -> Json | None:
        if kind in (_REPLY, _THINK):
            channel_id = int(interaction.payload["channel_id"])
            interaction.original = self._create(channel_id, data, interaction, kind == _THINK)
            return interaction.original
        if kind == _UPDATE:
            return self._write(self._existing(interaction.original), {"attachments": []} | data)
        if kind == _SUGGEST:
            interaction.choices = data["choices"]
        return None

    def _follow_up(self, path: Path, body: Json) -> Json:
        interaction = self._answered(path)
        interaction.follow_ups += 1
        by_server = "0" in interaction.payload["authorizing_integration_owners"]
        if not by_server and interaction.follow_ups > _FOLLOW_UPS_OF_A_USER_INSTALL:
            raise Refused(400, 40094)
        original = interaction.original
        if original and original["flags"] & LOADING and int(original["id"]) in self._world.messages:
            return self._write(original, body, interaction)  # It takes the place and the privacy.
        return self._create(int(interaction.payload["channel_id"]), body, interaction)

    def _start_thread(self, path: Path, body: Json) -> Json:
        world, parent = self._world, self._channel(path)
        if not world.rights_in(parent) & payloads.OPEN_THREADS:
            raise Refused(403, 50013)
        if body["type"] != payloads.THREAD_TYPES.get(parent["type"]):
            raise Refused(400, INVALID_FORM)
        thread_id, parent_id, guild_id = world.new_id(), int(parent["id"]), int(parent["guild_id"])
        thread = payloads.thread(thread_id, parent_id, guild_id, body["name"], body["type"])
        world.channels[thread_id], world.access[thread_id] = thread, world.access[parent_id]
        if world.on_thread:
            world.on_thread(thread)
        return thread

    def _edit_thread(self, path: Path, body: Json) -> Json:
        thread = self._channel(path)
        state = thread.get("thread_metadata")
        if state is None or state.get("locked") or body.get("locked"):
            raise Refused(403, 50013)  # These take Manage Channels or Manage Threads.
        if state["archived"] and body.get("archived") is not False:
            raise Refused(400, 50083)
        thread["name"] = body.get("name", thread["name"])
        self._world.archive(int(thread["id"]), body.get("archived", False))
        return thread

    def _send(self, path: Path, body: Json) -> Json:
        channel = self._channel(path)
        state = channel.get("thread_metadata", {})
        if not self._world.rights_in(channel) & (
            payloads.SEND_IN_THREADS if state else payloads.SEND
        ):
            raise Refused(403, 50013)
        if state.get("locked"):
            raise Refused(403, 160005)
        key = channel["id"], body["nonce"]
        if key not in self._nonces:
            self._nonces[key] = self._create(int(channel["id"]), body)
            if state.get("archived"):
                self._world.archive(int(channel["id"]), archived=False)
        return self._nonces[key]

    def _create(
        self, channel_id: int, body: Json, cause: Interaction | None = None, loading: bool = False
    ) -> Json:
        world, flags = self._world, body.get("flags") or 0
        if loading and flags & COMPONENTS_V2:
            raise Malformed("a deferral cannot carry the Components V2 flag")
        if cause and cause.user_id in world.access[channel_id].forced_private:
            flags |= EPHEMERAL
        blank = payloads.message(world.new_id(), channel_id) | {"flags": flags}
        message = edited(blank, body, world)
        message["flags"] |= LOADING if loading else 0
        world.messages[int(message["id"])] = message
        world.posted_at[int(message["id"])] = time.time()
        self._notify(message, cause)
        if cause:
            cause.messages.append(message)
        if world.on_create:
            world.on_create(message, cause)
        if world.on_message:
            world.on_message(message)
        return message

    def _notify(self, message: Json, cause: Interaction | None) -> None:
        """A private message reaches only the one who asked. A silent one still marks a mention."""
        users = [int(user["id"]) for user in message["mentions"]]
        if cause and message["flags"] & EPHEMERAL:
            users = [user for user in users if user == cause.user_id]
        if users:
            self._world.notified[int(message["id"])] = users

    def _edit(self, path: Path, body: Json) -> Json:
        message, now = self._posted(path), time.time()
        if now - self._world.posted_at.get(int(message["id"]), now) > _OLD_AFTER:
            recent = self._old_edits[message["channel_id"]]
            if len(recent) == _OLD_EDITS and now < recent[0] + _OLD_EDITS_WINDOW:
                raise Refused(429, 30046, retry_after=recent[0] + _OLD_EDITS_WINDOW - now)
            recent.append(now)
        return self._write(message, body)

    def _edit_response(self, path: Path, body: Json) -> Json:
        return self._write(self._response(path), body, self._answered(path))

    def _write(self, message: Json, body: Json, cause: Interaction | None = None) -> Json:
        was_loading = message["flags"] & LOADING
        message.update(edited(message, body, self._world))
        if was_loading:  # Discord does not document whether a deferred reply's first edit pings.
            self._notify(message, cause)
        if self._world.on_message:
            self._world.on_message(message)
        return message

    def _delete(self, message: Json) -> None:
        del self._world.messages[int(message["id"])]
        if self._world.on_delete:
            self._world.on_delete(message)

    def _channel(self, path: Path) -> Json:
        channel = self._world.channels.get(int(path["channel"]))
        if channel is None:
            raise Refused(404, 10003)
        if not self._world.rights_in(channel) & payloads.VIEW:
            raise Refused(403, 50001)
        return channel

    def _answered(self, path: Path) -> Interaction:
        interaction = self._world.interactions.get(path["token"])
        if interaction is None or interaction.kind is None:
            raise Refused(404, 10015)
        return interaction

    def _response(self, path: Path) -> Json:
        original = self._answered(path).original
        if path["message"] == "@original":
            return self._existing(original)
        return self._existing(self._world.messages.get(int(path["message"])))

    def _posted(self, path: Path) -> Json:
        if self._channel(path).get("thread_metadata", {}).get("archived"):
            raise Refused(400, 50083)
        return self._existing(self._world.messages.get(int(path["message"])))

    def _existing(self, message: Json | None) -> Json:
        if message is None or int(message["id"]) not in self._world.messages:
            raise Refused(404, 10008)
        return message
